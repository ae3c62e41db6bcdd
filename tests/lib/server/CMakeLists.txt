drawbridge_tests(USES lib/model/page lib/trace/lint lib/client/operators lib/runtime/host)
