drawbridge_tests(desk station)
