drawbridge_library(proxy tap transport)
