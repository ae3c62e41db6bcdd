drawbridge_library(USES lib/trace/proxy ui/kit)
