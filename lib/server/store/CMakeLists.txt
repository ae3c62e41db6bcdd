drawbridge_library(USES lib/base/sqlite lib/protocol)
