drawbridge_tests(USES ui/present lib/trace/exchange)
set_tests_properties(ui/present/tst_presentscreen PROPERTIES
    ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/two-screens.json)
