find_package(ZLIB REQUIRED)
drawbridge_library(USES lib/base/transport lib/model/workspace lib/trace/recording lib/trace/filter LINKS ZLIB::ZLIB)
