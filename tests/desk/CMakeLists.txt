drawbridge_tests(desk proxy station)
