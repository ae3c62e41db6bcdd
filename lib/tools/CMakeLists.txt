drawbridge_library(tools engine)
