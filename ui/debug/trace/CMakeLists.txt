drawbridge_library(USES ui/debug/inspector)
