find_package(Qt6 REQUIRED COMPONENTS DBus)
drawbridge_library(USES lib/base/files lib/client/operators ui/kit)
target_link_libraries(${library} PRIVATE Qt6::DBus)
