drawbridge_tests(USES lib/client/conformance lib/runtime/demo)
target_compile_definitions(${tests} PRIVATE SCHEMA_FOLDER="${PROJECT_SOURCE_DIR}/docs/schemas")
