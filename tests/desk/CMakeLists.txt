drawbridge_tests(desk desk)
