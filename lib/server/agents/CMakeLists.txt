drawbridge_library(USES lib/base/transport lib/server/tools LINKS cld2)
