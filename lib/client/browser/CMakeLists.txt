drawbridge_library(USES lib/base/json)
