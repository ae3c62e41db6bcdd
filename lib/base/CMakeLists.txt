find_path(RAPIDJSON_INCLUDE rapidjson/reader.h REQUIRED)
pkg_check_modules(REGEX REQUIRED IMPORTED_TARGET GLOBAL libpcre2-8)
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET GLOBAL icu-i18n icu-uc)
drawbridge_library(base)
target_link_libraries(base PRIVATE PkgConfig::ICU PkgConfig::REGEX)
target_include_directories(base SYSTEM PRIVATE ${RAPIDJSON_INCLUDE})
# RapidJSON 1.1 adds to a null pointer before it first allocates, and never uses the result.
target_compile_options(base PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=pointer-overflow>)
