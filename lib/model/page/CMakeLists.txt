drawbridge_library(USES lib/base/files lib/protocol)
