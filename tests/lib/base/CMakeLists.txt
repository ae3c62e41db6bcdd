drawbridge_tests(USES lib/base/files lib/base/http lib/base/schema lib/base/transport)
