drawbridge_tests(ui_page ui_page)
