pkg_check_modules(STORAGE REQUIRED IMPORTED_TARGET GLOBAL sqlite3 libzstd)
drawbridge_library(USES lib/base/core LINKS PkgConfig::STORAGE)
