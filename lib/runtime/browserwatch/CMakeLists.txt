drawbridge_library(USES lib/trace/witness lib/client/simulator LINKS Qt6::Gui)
