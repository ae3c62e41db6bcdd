set(parsers analysis page transport workspace)
drawbridge_tests(fuzz ${parsers})

# `./dev fuzz` sets this, with flags that instrument every layer.
if(DRAWBRIDGE_FUZZ)
    add_executable(fuzz targets.cpp)
    target_link_libraries(fuzz PRIVATE resources ${parsers})
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
