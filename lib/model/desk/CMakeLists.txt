drawbridge_library(USES lib/base/schema lib/protocol)
