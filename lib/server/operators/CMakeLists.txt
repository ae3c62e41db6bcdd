drawbridge_library(USES lib/model/desk lib/server/audit lib/server/endpoints)
