find_package(OpenSSL REQUIRED)
drawbridge_library(server engine tools transport OpenSSL::Crypto)
