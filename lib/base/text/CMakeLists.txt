pkg_check_modules(ICU REQUIRED IMPORTED_TARGET GLOBAL icu-i18n icu-uc)
pkg_check_modules(REGEX REQUIRED IMPORTED_TARGET GLOBAL libpcre2-8)
drawbridge_library(USES lib/base/core LINKS PkgConfig::ICU PkgConfig::REGEX)
