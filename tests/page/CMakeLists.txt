drawbridge_tests(page page)
