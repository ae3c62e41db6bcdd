drawbridge_library(USES lib/base/schema lib/base/transport lib/protocol)
