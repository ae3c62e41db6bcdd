drawbridge_library(USES lib/server/agents lib/server/operators lib/trace/tap)
