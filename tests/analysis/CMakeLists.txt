drawbridge_tests(analysis analysis station)
