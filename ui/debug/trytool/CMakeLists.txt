drawbridge_library(USES lib/runtime/host ui/approvals)
