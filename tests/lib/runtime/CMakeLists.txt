drawbridge_tests(USES lib/trace/exchange lib/trace/proxy lib/runtime/demo lib/runtime/browserwatch)
target_sources(${tests} PRIVATE ${PROJECT_SOURCE_DIR}/tests/lib/server/rig.cpp)
