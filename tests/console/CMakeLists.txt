drawbridge_tests(console ui_shell)
