drawbridge_library(analysis base page protocol trace workspace)
