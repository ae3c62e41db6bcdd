drawbridge_tests(guards analysis page tools)
