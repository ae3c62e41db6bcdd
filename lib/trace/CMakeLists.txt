drawbridge_library(trace base store workspace)
