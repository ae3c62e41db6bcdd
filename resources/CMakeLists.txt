# Every file in a folder here is built in, as :/FOLDER/NAME. Catalogues of translations are compiled first.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files INCLUDE REGEX /)
list(FILTER files EXCLUDE REGEX ^translations/)
list(TRANSFORM files REPLACE ".+" "<file alias=\"\\0\">${CMAKE_CURRENT_SOURCE_DIR}/\\0</file>")
list(JOIN files "\n" files)
file(CONFIGURE OUTPUT resources.qrc CONTENT "<RCC><qresource>\n${files}\n</qresource></RCC>\n")
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/resources.qrc)
set_target_properties(resources PROPERTIES AUTOMOC OFF)
target_link_libraries(resources PUBLIC Qt6::Core)
qt_add_resources(resources schemas PREFIX / BASE ../docs FILES ../docs/schemas/workspace.schema.json)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
qt_add_resources(resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

include(${PROJECT_SOURCE_DIR}/packaging/cmake/Web.cmake)
drawbridge_web_files(resources
    widget/main.ts=widget.js console/main.ts=console.js
    desk/desk.html=desk.html desk/desk.css=desk.css desk/main.ts=desk.js desk/worker.ts=desk-worker.js
    report/main.ts=report.js report/report.css=report.css
    site/home.html=home.html site/demo.html=demo.html site/home.css=home.css
    site/shop.html=shop.html site/shop.css=shop.css site/shop.ts=shop.js)
