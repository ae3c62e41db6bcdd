drawbridge_library(analysis base protocol trace workspace)
