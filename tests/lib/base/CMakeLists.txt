drawbridge_tests(USES lib/base/files lib/base/schema lib/base/transport)
