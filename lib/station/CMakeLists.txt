drawbridge_library(station agents desk server tap)
