drawbridge_library(tap base trace transport workspace)
