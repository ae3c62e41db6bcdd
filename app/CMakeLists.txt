add_executable(drawbridge)
drawbridge_sources(drawbridge pch_widgets)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS DRAWBRIDGE_VERSION="${PROJECT_VERSION}")

# The executable is made of every library.
get_property(libraries GLOBAL PROPERTY DRAWBRIDGE_LIBRARIES)
target_link_libraries(drawbridge PRIVATE resources ${libraries})
