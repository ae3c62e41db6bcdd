drawbridge_library(USES lib/client/simulator ui/approvals)
