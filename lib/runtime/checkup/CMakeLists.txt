drawbridge_library(USES lib/server/endpoints lib/trace/tap)
