add_executable(drawbridge)
drawbridge_sources(drawbridge pch_widgets)
target_include_directories(drawbridge PRIVATE .)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS DRAWBRIDGE_VERSION="${PROJECT_VERSION}")

# The executable is made of every layer.
get_property(layers GLOBAL PROPERTY DRAWBRIDGE_LAYERS)
target_link_libraries(drawbridge PRIVATE resources ${layers})
