drawbridge_tests(approvals station ui_attach)
