add_executable(drawbridge)
drawbridge_sources(drawbridge pch_widgets)
target_include_directories(drawbridge PRIVATE .)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS DRAWBRIDGE_VERSION="${PROJECT_VERSION}")

# The executable is made of every layer.
get_directory_property(folders DIRECTORY ${PROJECT_SOURCE_DIR} SUBDIRECTORIES)
list(REMOVE_ITEM folders ${CMAKE_CURRENT_SOURCE_DIR})
foreach(folder IN LISTS folders)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    list(GET targets 0 layer)
    target_link_libraries(drawbridge PRIVATE ${layer})
endforeach()
