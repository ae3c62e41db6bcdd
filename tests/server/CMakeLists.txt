drawbridge_tests(server station)
