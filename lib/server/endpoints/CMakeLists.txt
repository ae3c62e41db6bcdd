find_package(OpenSSL REQUIRED)
drawbridge_library(USES lib/base/transport lib/server/tools LINKS OpenSSL::Crypto)
