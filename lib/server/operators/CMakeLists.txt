drawbridge_library(USES lib/server/audit lib/server/endpoints)
