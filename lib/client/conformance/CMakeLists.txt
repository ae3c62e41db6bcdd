drawbridge_library(USES lib/trace/recording lib/trace/lint lib/client/simulator)
