drawbridge_library(USES lib/model/desk lib/server/store)
