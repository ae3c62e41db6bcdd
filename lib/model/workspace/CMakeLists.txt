drawbridge_library(USES lib/base/schema lib/base/files lib/protocol)
