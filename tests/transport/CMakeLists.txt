drawbridge_tests(transport transport)
