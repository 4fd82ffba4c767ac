add_library(nvtx_tool MODULE ${CMAKE_CURRENT_LIST_DIR}/nvtx_tool.c)
target_link_libraries(nvtx_tool PRIVATE magmars_warnings)
add_dependencies(test_harness nvtx_tool)

# The work is done in children, which a memory checker does not follow.
set(labels "")
set(definitions NVTX_TOOL="$<TARGET_FILE:nvtx_tool>")
