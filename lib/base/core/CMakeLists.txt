drawbridge_library()
