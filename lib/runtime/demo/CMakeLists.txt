drawbridge_library(USES lib/trace/extract lib/client/operators lib/client/simulator lib/runtime/host)
