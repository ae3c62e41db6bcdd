drawbridge_ui_library(ui_faults analysis tap ui_inspector ui_theme)
