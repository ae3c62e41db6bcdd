drawbridge_tests(USES ui/present)
