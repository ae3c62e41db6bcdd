drawbridge_tests(client client)
