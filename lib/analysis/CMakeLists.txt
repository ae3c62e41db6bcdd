drawbridge_library(analysis base page protocol trace transport workspace)
