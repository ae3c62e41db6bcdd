drawbridge_library(USES lib/model/workspace)
