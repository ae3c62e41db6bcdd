drawbridge_library(USES lib/trace/tap lib/trace/lint lib/client/simulator)
