drawbridge_library(USES lib/trace/exchange lib/trace/inspect)
