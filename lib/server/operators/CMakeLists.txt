drawbridge_library(USES lib/server/endpoints)
