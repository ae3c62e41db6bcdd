drawbridge_library(USES lib/base/text lib/base/json)
