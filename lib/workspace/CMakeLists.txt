pkg_check_modules(YAML REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
drawbridge_library(workspace base protocol PkgConfig::YAML)
