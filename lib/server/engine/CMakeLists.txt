drawbridge_library(USES lib/base/http lib/model/workspace lib/server/store)
