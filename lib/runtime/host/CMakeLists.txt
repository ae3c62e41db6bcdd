drawbridge_library(USES lib/runtime/sampleshop lib/server/agents lib/server/metrics lib/server/notify lib/trace/spans lib/trace/tap)
