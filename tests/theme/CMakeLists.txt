drawbridge_tests(theme ui_theme)
