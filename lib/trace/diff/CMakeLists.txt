drawbridge_library(USES lib/trace/recording lib/trace/lint)
