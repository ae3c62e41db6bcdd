find_package(Qt6 REQUIRED COMPONENTS DBus)
drawbridge_ui_library(ui_approvals desk ui_theme)
target_link_libraries(ui_approvals PRIVATE Qt6::DBus)
