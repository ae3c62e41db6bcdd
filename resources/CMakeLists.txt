# Every file in a folder here is built in, as :/FOLDER/NAME.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files INCLUDE REGEX /)
list(TRANSFORM files REPLACE ".+" "<file alias=\"\\0\">${CMAKE_CURRENT_SOURCE_DIR}/\\0</file>")
list(JOIN files "\n" files)
file(CONFIGURE OUTPUT resources.qrc CONTENT "<RCC><qresource>\n${files}\n</qresource></RCC>\n")
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/resources.qrc)
set_target_properties(resources PROPERTIES AUTOMOC OFF)
target_link_libraries(resources PUBLIC Qt6::Core)
