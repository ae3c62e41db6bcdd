pkg_check_modules(FREETYPE REQUIRED IMPORTED_TARGET GLOBAL freetype2)
drawbridge_ui_library(ui_theme base Qt6::Svg)
target_link_libraries(ui_theme PRIVATE PkgConfig::FREETYPE)
