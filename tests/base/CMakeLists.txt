drawbridge_tests(base)
