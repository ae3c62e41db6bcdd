drawbridge_library(traceindex analysis trace transport workspace)
