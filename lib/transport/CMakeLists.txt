drawbridge_library(transport base Qt6::WebSockets wslay)
