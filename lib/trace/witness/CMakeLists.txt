drawbridge_library(USES lib/trace/tap)
