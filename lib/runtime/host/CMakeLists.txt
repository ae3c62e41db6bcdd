drawbridge_library(USES lib/server/agents lib/server/metrics lib/trace/spans lib/trace/tap)
