drawbridge_tests(schemas demo page workspace)
target_compile_definitions(test_schemas PRIVATE SCHEMA_FOLDER="${PROJECT_SOURCE_DIR}/docs/schemas")
