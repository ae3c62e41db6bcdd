drawbridge_library(USES lib/trace/extract lib/client/simulator ui/kit)
