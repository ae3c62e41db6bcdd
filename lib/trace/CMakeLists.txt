drawbridge_library(trace base protocol store)
