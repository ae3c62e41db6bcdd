drawbridge_library(desk base protocol workspace)
