find_package(CURL 7.87 REQUIRED)
drawbridge_library(USES lib/base/transport LINKS CURL::libcurl)
