drawbridge_library(USES lib/base/transport lib/model/desk)
