drawbridge_tests(USES lib/model/workspace lib/model/page lib/model/desk)
