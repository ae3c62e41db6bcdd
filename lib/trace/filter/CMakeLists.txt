drawbridge_library(USES lib/trace/entries)
