drawbridge_tests(USES lib/base/json ui/kit)
