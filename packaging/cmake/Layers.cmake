# Every folder of lib/, ui/ and tests/ is one target, declared with one of the functions below.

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
target_compile_definitions(drawbridge_options INTERFACE QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_include_directories(drawbridge_options INTERFACE ${PROJECT_SOURCE_DIR}/lib ${PROJECT_SOURCE_DIR}/ui)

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
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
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

# drawbridge_library(NAME USED_LIBRARY…): a folder of lib/, which never sees Qt Widgets.
function(drawbridge_library name)
    add_library(${name} STATIC)
    drawbridge_sources(${name} pch_core)
    target_link_libraries(${name} PUBLIC ${ARGN})
    set_property(GLOBAL APPEND PROPERTY DRAWBRIDGE_LAYERS ${name})
endfunction()

# drawbridge_ui_library(NAME USED_LIBRARY…): a folder of ui/.
function(drawbridge_ui_library name)
    add_library(${name} STATIC)
    drawbridge_sources(${name} pch_widgets)
    target_link_libraries(${name} PUBLIC ${ARGN})
    set_property(GLOBAL APPEND PROPERTY DRAWBRIDGE_LAYERS ${name})
endfunction()

# drawbridge_tests(NAME USED_LIBRARY…): one executable for the folder, and one CTest entry for each tst_*.cpp in it.
function(drawbridge_tests name)
    add_executable(test_${name})
    drawbridge_sources(test_${name} pch_tests)
    target_link_libraries(test_${name} PRIVATE test_support resources ${ARGN})
    file(GLOB cases CONFIGURE_DEPENDS tst_*.cpp)
    foreach(case IN LISTS cases)
        cmake_path(GET case STEM stem)
        add_test(NAME ${name}/${stem} COMMAND test_${name} ${stem})
        set_tests_properties(${name}/${stem} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()
