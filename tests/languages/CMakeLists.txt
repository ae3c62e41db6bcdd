drawbridge_tests(languages ui_attach ui_shell)
