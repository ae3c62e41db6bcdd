drawbridge_tests(USES lib/base/transport)
add_dependencies(test_app drawbridge)
# Only the sources that need these get them, as the target must keep the precompiled header's definitions.
set_property(SOURCE program.cpp tst_commandline.cpp PROPERTY COMPILE_DEFINITIONS
             DRAWBRIDGE_EXECUTABLE="$<TARGET_FILE:drawbridge>" DRAWBRIDGE_VERSION="${PROJECT_VERSION}"
             DRAWBRIDGE_SOURCES="${PROJECT_SOURCE_DIR}" DRAWBRIDGE_COMMAND_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
