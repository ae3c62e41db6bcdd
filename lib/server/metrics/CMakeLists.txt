drawbridge_library(USES lib/server/operators)
