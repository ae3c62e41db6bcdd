drawbridge_library(USES lib/model/workspace lib/server/store)
