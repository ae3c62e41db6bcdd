find_package(OpenSSL 3 REQUIRED)
drawbridge_library(USES lib/base/transport lib/model/workspace LINKS OpenSSL::Crypto)
