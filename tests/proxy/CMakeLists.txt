drawbridge_tests(proxy ui_proxy)
