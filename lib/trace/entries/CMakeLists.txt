drawbridge_library(USES lib/protocol)
