add_library(test_support STATIC)
drawbridge_sources(test_support pch_tests)
target_link_libraries(test_support PUBLIC base)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
