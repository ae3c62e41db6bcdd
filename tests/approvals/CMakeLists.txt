find_package(Qt6 REQUIRED COMPONENTS DBus)
drawbridge_tests(approvals station ui_attach Qt6::DBus)
