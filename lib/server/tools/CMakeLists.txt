drawbridge_library(USES lib/server/engine)
