drawbridge_library(USES lib/trace/tap ui/debug/inspector)
