drawbridge_tests(trace trace)
