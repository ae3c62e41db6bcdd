# cmake -DROOT=PROJECT -DTABLE=FILE -P CheckIncludes.cmake
# Fails when a library uses a layer that stands after its own, or includes from a library that it does not use.
# TABLE holds one call of declare() for each library.
cmake_minimum_required(VERSION 3.25)

# Each layer may use those before it. The exception is lib/trace, which may not use lib/server.
set(layers lib/base lib/protocol lib/model lib/server lib/trace lib/client lib/runtime
           ui/kit ui/approvals ui/debug ui/present ui/shell)

macro(declare library uses)
    list(APPEND libraries ${library})
    set(uses_${library} "${uses}")
endmacro()
include(${TABLE})

function(layer_of library result)
    string(REGEX MATCH "^[^/]+/[^/]+" layer ${library})
    if(NOT layer IN_LIST layers)
        message(SEND_ERROR "${library} is in none of the layers: ${layers}")
    endif()
    set(${result} ${layer} PARENT_SCOPE)
endfunction()

function(check_direction library used)
    layer_of(${library} own_layer)
    layer_of(${used} used_layer)
    list(FIND layers ${own_layer} own_place)
    list(FIND layers ${used_layer} used_place)
    if(used_place GREATER own_place OR (own_layer STREQUAL lib/trace AND used_layer STREQUAL lib/server))
        message(SEND_ERROR "${library} uses ${used}, which points the wrong way.")
    endif()
endfunction()

# All that a library uses, directly or through others.
function(reach_of library result)
    set(reached "")
    set(pending ${uses_${library}})
    while(pending)
        list(POP_FRONT pending next)
        if(NOT next IN_LIST reached)
            list(APPEND reached ${next})
            list(APPEND pending ${uses_${next}})
        endif()
    endwhile()
    set(${result} ${reached} PARENT_SCOPE)
endfunction()

function(check_includes library allowed)
    list(JOIN allowed | folders)
    file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/${library}/*.cpp ${ROOT}/${library}/*.h)
    foreach(source IN LISTS sources)
        file(STRINGS ${ROOT}/${source} includes ENCODING UTF-8 REGEX "^#include (\"|<(lib|ui|app|tests)/)")
        list(FILTER includes EXCLUDE REGEX "^#include \"((${folders})/[a-z0-9/]+\\.h|[a-z0-9]+\\.moc)\"")
        foreach(include IN LISTS includes)
            message(SEND_ERROR "${source}: ${include} is from no folder that ${library}/CMakeLists.txt uses.")
        endforeach()
    endforeach()
endfunction()

foreach(library IN LISTS libraries)
    foreach(used IN LISTS uses_${library})
        check_direction(${library} ${used})
    endforeach()
    reach_of(${library} reached)
    if(library IN_LIST reached)
        message(SEND_ERROR "${library} uses itself through others.")
    endif()
    check_includes(${library} "${library};${reached}")
endforeach()
