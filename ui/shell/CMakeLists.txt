find_package(Qt6Keychain REQUIRED)
drawbridge_library(USES lib/runtime/browserwatch ui/debug/trace ui/debug/faults ui/debug/proxy ui/debug/trytool ui/debug/conformance ui/debug/diff ui/present)
target_link_libraries(${library} PRIVATE Qt6Keychain::Qt6Keychain)
