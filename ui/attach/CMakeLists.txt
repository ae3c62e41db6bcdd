find_package(Qt6Keychain REQUIRED)
drawbridge_ui_library(ui_attach ui_approvals ui_shell)
target_link_libraries(ui_attach PRIVATE Qt6Keychain::Qt6Keychain)
