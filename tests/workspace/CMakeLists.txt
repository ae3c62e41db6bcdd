drawbridge_tests(workspace workspace)
