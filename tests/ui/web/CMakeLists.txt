# The browser tests. Each file starts one browser, and needs the packages that `./dev test` installs in ui/web.
file(GLOB_RECURSE cases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.test.mjs *.test.cjs *.test.js)
foreach(case IN LISTS cases)
    string(REGEX REPLACE "\\.test\\..*" "" name ${case})
    add_test(NAME ui/web/${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${case})
    set_tests_properties(ui/web/${name} PROPERTIES LABELS web TIMEOUT 600 ENVIRONMENT DRAWBRIDGE=$<TARGET_FILE:drawbridge>)
endforeach()
