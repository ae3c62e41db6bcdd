drawbridge_tests(USES lib/base/schema lib/base/transport)
