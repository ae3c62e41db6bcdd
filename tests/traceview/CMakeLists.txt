drawbridge_tests(traceview ui_trace)
