drawbridge_library(USES lib/base/http lib/server/engine)
