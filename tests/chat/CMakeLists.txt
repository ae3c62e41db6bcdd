drawbridge_tests(chat ui_chat station)
