drawbridge_library(protocol base)
