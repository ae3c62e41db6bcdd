drawbridge_library(trace base)
