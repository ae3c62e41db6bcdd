find_path(RAPIDJSON_INCLUDE rapidjson/reader.h REQUIRED)
drawbridge_library(USES lib/base/core)
target_include_directories(${library} SYSTEM PRIVATE ${RAPIDJSON_INCLUDE})
# RapidJSON 1.1 adds to a null pointer before it first allocates, and never uses the result.
target_compile_options(${library} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=pointer-overflow>)
