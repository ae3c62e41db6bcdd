drawbridge_library(USES lib/trace/report ui/debug/inspector)
