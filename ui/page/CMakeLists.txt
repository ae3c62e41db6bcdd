drawbridge_ui_library(ui_page page ui_theme)
