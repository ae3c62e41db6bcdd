drawbridge_library(USES lib/trace/exchange lib/client/conformance ui/debug/chat)
