find_package(OpenSSL REQUIRED)
drawbridge_library(USES lib/base/core LINKS Qt6::WebSockets wslay OpenSSL::Crypto)
