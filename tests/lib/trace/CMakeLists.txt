drawbridge_tests(USES lib/trace/diff lib/trace/proxy lib/trace/extract lib/trace/report lib/trace/witness lib/runtime/host)
