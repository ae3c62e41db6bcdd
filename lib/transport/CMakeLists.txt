find_package(OpenSSL REQUIRED)
drawbridge_library(transport base Qt6::WebSockets wslay OpenSSL::Crypto)
