set(parsers lib/client/conformance lib/model/openapi lib/base/transport lib/runtime/demo
    lib/server/agents lib/server/identity lib/trace/exchange lib/trace/extract lib/trace/tap)
drawbridge_tests(USES ${parsers})

# `./dev fuzz` sets this, with flags that instrument every layer.
if(DRAWBRIDGE_FUZZ)
    add_executable(fuzz targets.cpp)
    drawbridge_targets_of("${parsers}" libraries)
    target_link_libraries(fuzz PRIVATE resources ${libraries})
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
