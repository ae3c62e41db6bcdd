drawbridge_library(USES lib/model/page ui/kit)
