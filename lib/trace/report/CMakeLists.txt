drawbridge_library(USES lib/trace/index)
