drawbridge_tests(analysis analysis)
