drawbridge_tests(faults ui_faults)
