drawbridge_library(traceindex analysis trace workspace)
