drawbridge_library(USES lib/runtime/sampleshop lib/server/agents lib/server/metrics lib/trace/spans lib/trace/tap)
