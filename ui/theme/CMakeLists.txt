drawbridge_ui_library(ui_theme base Qt6::Svg)
