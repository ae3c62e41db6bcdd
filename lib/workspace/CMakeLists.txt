pkg_check_modules(YAML REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET GLOBAL libpcre2-16)
drawbridge_library(workspace base protocol PkgConfig::YAML PkgConfig::PCRE2)
