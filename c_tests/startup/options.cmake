# Each stand-in for the driver sits alone in a folder that a child puts on LD_LIBRARY_PATH.
set(drivers ${CMAKE_CURRENT_BINARY_DIR}/drivers)
add_library(fake_cuda_driver MODULE ${CMAKE_CURRENT_LIST_DIR}/fake_driver.c)
target_link_libraries(fake_cuda_driver PRIVATE magmars_warnings)
set_target_properties(fake_cuda_driver PROPERTIES
                      OUTPUT_NAME cuda SUFFIX .so.1 LIBRARY_OUTPUT_DIRECTORY ${drivers}/fake)
add_dependencies(test_harness fake_cuda_driver)
file(WRITE ${drivers}/damaged/libcuda.so.1 "not a library\n")

set(MAGMARS_HIP_RUNTIME "" CACHE PATH "A root with AMD's own lib/libamdhip64.so.6")

set(labels "")
set(definitions DRIVERS="${drivers}" HIP_RUNTIME="${MAGMARS_HIP_RUNTIME}")
