drawbridge_tests(USES lib/protocol)
