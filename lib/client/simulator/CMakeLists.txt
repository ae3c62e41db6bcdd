drawbridge_library(USES lib/base/transport lib/model/workspace lib/model/page lib/client/browser)
