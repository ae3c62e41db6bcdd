drawbridge_library(USES lib/runtime/demo ui/debug/page ui/debug/chat)
