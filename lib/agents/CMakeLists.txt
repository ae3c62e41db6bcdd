drawbridge_library(agents engine tools transport cld2)
