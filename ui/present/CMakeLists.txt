drawbridge_ui_library(ui_present demo ui_approvals ui_chat ui_page ui_theme)
