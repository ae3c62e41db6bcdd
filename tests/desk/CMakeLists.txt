drawbridge_tests(desk analysis proxy station)
