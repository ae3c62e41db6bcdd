drawbridge_tests(present ui_present)
