# Every folder of lib/, ui/ and tests/ that has a CMakeLists.txt is one target, declared with a function below.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
                                    CCACHE_DEPEND=1 ${CCACHE})
endif()

add_library(drawbridge_options INTERFACE)
target_compile_options(drawbridge_options INTERFACE -Wall -Wextra -Werror -Wno-missing-field-initializers)
# GCC warns falsely on copies of an empty std::optional (its bug 80635), and takes the sources of a unity build for headers.
target_compile_options(drawbridge_options INTERFACE
                       $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized -Wno-subobject-linkage>)
# Qt asks for position-independent code, in which GCC would otherwise inline no function that has a public name.
target_compile_options(drawbridge_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_compile_definitions(drawbridge_options INTERFACE QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_include_directories(drawbridge_options INTERFACE ${PROJECT_SOURCE_DIR})

# One precompiled header for each set of Qt modules. Targets that share one must share its flags and definitions.
function(drawbridge_precompiled name)
    cmake_parse_arguments(ARG "" "" "MODULES;HEADERS" ${ARGN})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/pch.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PUBLIC drawbridge_options ${ARG_MODULES})
    target_precompile_headers(${name} PRIVATE <QtCore> <QtNetwork> <chrono> <deque> <functional> <map> <memory>
                              <optional> <span> <unordered_map> <variant> <vector> ${ARG_HEADERS})
endfunction()
drawbridge_precompiled(pch_core MODULES Qt6::Network)
drawbridge_precompiled(pch_widgets MODULES Qt6::Network Qt6::Widgets HEADERS <QtWidgets>)
# Qt Test would otherwise define each target's own folders.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
drawbridge_precompiled(pch_tests MODULES Qt6::Network Qt6::Widgets Qt6::Test HEADERS <QtWidgets> <QtTest>)

function(drawbridge_add_folders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt ${parent}/*/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# Gives a target every source in the current folder and below, and a precompiled header.
function(drawbridge_sources target pch)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h *.qrc)
    target_sources(${target} PRIVATE ${sources})
    get_target_property(modules ${pch} LINK_LIBRARIES)
    target_link_libraries(${target} PUBLIC ${modules})
    target_precompile_headers(${target} REUSE_FROM ${pch})
    # CMake would give an executable -fPIE, and the header was compiled with -fPIC.
    get_target_property(type ${target} TYPE)
    if(type STREQUAL EXECUTABLE)
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
    # Without this, moc would wait until every library below has been linked.
    set_target_properties(${target} PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF OPTIMIZE_DEPENDENCIES ON)
endfunction()

# A folder's target is named after its path: lib/base/json is lib_base_json.
function(drawbridge_targets_of folders result)
    string(REPLACE / _ targets "${folders}")
    set(${result} ${targets} PARENT_SCOPE)
endfunction()

# drawbridge_library(USES FOLDER… LINKS LIBRARY…): a folder of lib/ or ui/. It may include from the folders that it
# USES, and from those that they use. It LINKS other people's libraries. Only ui/ sees Qt Widgets.
# The target's name is left in `library`.
function(drawbridge_library)
    cmake_parse_arguments(ARG "" "" "USES;LINKS" ${ARGN})
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    drawbridge_targets_of(${folder} library)
    drawbridge_targets_of("${ARG_USES}" used)
    add_library(${library} STATIC)
    if(folder MATCHES ^ui/)
        drawbridge_sources(${library} pch_widgets)
    else()
        drawbridge_sources(${library} pch_core)
    endif()
    target_link_libraries(${library} PUBLIC ${used} ${ARG_LINKS})
    add_dependencies(${library} check_includes)
    set_property(GLOBAL APPEND PROPERTY DRAWBRIDGE_LIBRARIES ${library})
    set_property(GLOBAL APPEND_STRING PROPERTY DRAWBRIDGE_USES "declare(${folder} \"${ARG_USES}\")\n")
    set(library ${library} PARENT_SCOPE)
endfunction()

# Adds the step that stops the build at an include which points the wrong way. Call it after the last library.
function(drawbridge_check_includes)
    get_property(uses GLOBAL PROPERTY DRAWBRIDGE_USES)
    set(table ${PROJECT_BINARY_DIR}/uses.cmake)
    file(CONFIGURE OUTPUT ${table} CONTENT "${uses}")
    set(script ${PROJECT_SOURCE_DIR}/packaging/cmake/CheckIncludes.cmake)
    set(stamp ${PROJECT_BINARY_DIR}/includes.checked)
    file(GLOB_RECURSE sources lib/*.cpp lib/*.h ui/*.cpp ui/*.h)
    list(FILTER sources EXCLUDE REGEX /node_modules/)
    add_custom_command(OUTPUT ${stamp} DEPENDS ${script} ${table} ${sources} COMMENT "Checking includes"
                       COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DTABLE=${table} -P ${script}
                       COMMAND ${CMAKE_COMMAND} -E touch ${stamp})
    add_custom_target(check_includes DEPENDS ${stamp})
endfunction()

# drawbridge_tests(USES FOLDER… LINKS LIBRARY…): one executable for a folder of tests/, and one CTest entry for each
# tst_*.cpp in it or below. tests/lib/base becomes test_lib_base. The target's name is left in `tests`.
function(drawbridge_tests)
    cmake_parse_arguments(ARG "" "" "USES;LINKS" ${ARGN})
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    drawbridge_targets_of(test/${folder} tests)
    drawbridge_targets_of("${ARG_USES}" used)
    add_executable(${tests})
    drawbridge_sources(${tests} pch_tests)
    target_link_libraries(${tests} PRIVATE test_support resources ${used} ${ARG_LINKS})
    file(GLOB_RECURSE cases CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/tests tst_*.cpp)
    foreach(case IN LISTS cases)
        cmake_path(GET case STEM stem)
        cmake_path(REMOVE_EXTENSION case)
        add_test(NAME ${case} COMMAND ${tests} ${stem})
        set_tests_properties(${case} PROPERTIES TIMEOUT 300)
    endforeach()
    set(tests ${tests} PARENT_SCOPE)
endfunction()
