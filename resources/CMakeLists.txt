# Every file in a folder here is built in, as :/FOLDER/NAME.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files INCLUDE REGEX /)
add_library(resources STATIC)
set_target_properties(resources PROPERTIES AUTOMOC OFF LINKER_LANGUAGE CXX)
target_link_libraries(resources PUBLIC Qt6::Core)
qt_add_resources(resources drawbridge PREFIX / FILES ${files})
