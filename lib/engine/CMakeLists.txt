drawbridge_library(engine store)
