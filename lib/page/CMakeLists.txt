drawbridge_library(page base protocol workspace)
