drawbridge_tests(client client station)
