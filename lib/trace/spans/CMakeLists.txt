drawbridge_library(USES lib/trace/recording)
