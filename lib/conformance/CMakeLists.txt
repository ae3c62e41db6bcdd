drawbridge_library(conformance analysis page trace transport workspace)
