drawbridge_library(USES lib/base/transport lib/server/identity lib/server/tools)
