drawbridge_library(USES lib/base/transport lib/trace/recording)
