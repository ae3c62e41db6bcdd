drawbridge_library(USES lib/runtime/demo ui/debug/page ui/debug/chat LINKS Qt6::Svg)
