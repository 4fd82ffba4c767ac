set(labels "")
add_library(eager_library SHARED process/eager_library.c)
target_link_libraries(eager_library PRIVATE magmars::magmars magmars_warnings)
set(definitions "EAGER_LIBRARY=\"$<TARGET_FILE:eager_library>\"")
