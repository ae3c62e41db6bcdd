drawbridge_library(USES lib/trace/tap lib/trace/diff lib/client/simulator)
