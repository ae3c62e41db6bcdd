drawbridge_tests(protocol protocol)
