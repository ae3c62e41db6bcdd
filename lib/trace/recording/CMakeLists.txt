drawbridge_library(USES lib/base/sqlite lib/trace/masking)
