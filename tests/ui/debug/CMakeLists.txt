drawbridge_tests(
    USES lib/runtime/host ui/debug/page ui/debug/chat ui/debug/trace ui/debug/faults ui/debug/proxy
         ui/debug/conformance ui/debug/diff)
