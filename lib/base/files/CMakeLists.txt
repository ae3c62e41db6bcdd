pkg_check_modules(YAML REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
drawbridge_library(USES lib/base/json LINKS PkgConfig::YAML)
