drawbridge_tests(USES lib/model/openapi lib/model/workspace lib/model/page lib/model/desk lib/trace/lint)
