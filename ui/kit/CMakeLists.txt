pkg_check_modules(FREETYPE REQUIRED IMPORTED_TARGET GLOBAL freetype2)
drawbridge_library(USES lib/base/core LINKS Qt6::Svg)
target_link_libraries(${library} PRIVATE PkgConfig::FREETYPE)
