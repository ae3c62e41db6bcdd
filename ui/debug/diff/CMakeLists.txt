drawbridge_library(USES lib/trace/exchange lib/trace/diff ui/kit)
