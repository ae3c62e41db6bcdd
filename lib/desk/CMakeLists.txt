drawbridge_library(desk server tap)
