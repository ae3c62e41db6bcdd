drawbridge_tests(USES ui/shell)
