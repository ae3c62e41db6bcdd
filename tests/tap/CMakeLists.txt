drawbridge_tests(tap tap analysis station)
