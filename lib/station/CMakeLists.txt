drawbridge_library(station agents server tap)
