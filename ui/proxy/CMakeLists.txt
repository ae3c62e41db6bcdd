drawbridge_ui_library(ui_proxy proxy ui_theme)
