pkg_check_modules(STORAGE REQUIRED IMPORTED_TARGET GLOBAL sqlite3 libzstd)
drawbridge_library(store base workspace PkgConfig::STORAGE)
