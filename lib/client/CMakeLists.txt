drawbridge_library(client base protocol workspace transport page)
