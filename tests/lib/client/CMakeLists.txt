drawbridge_tests(
    USES lib/trace/exchange lib/client/operators lib/client/simulator lib/client/conformance lib/runtime/host)
