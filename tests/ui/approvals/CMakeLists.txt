find_package(Qt6 REQUIRED COMPONENTS DBus)
drawbridge_tests(USES lib/runtime/host ui/approvals LINKS Qt6::DBus)
