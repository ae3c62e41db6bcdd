find_path(RAPIDJSON_INCLUDE rapidjson/reader.h REQUIRED)
drawbridge_library(base)
target_include_directories(base SYSTEM PRIVATE ${RAPIDJSON_INCLUDE})
