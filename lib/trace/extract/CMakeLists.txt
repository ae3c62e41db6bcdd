drawbridge_library(USES lib/model/workspace lib/trace/inspect)
