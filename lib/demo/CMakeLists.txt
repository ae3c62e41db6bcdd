drawbridge_library(demo analysis client desk station)
