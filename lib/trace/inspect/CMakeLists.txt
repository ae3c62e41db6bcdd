drawbridge_library(USES lib/model/page lib/trace/recording lib/trace/lint)
