add_library(mock_afcuda SHARED ${CMAKE_CURRENT_LIST_DIR}/mock_afcuda.c)
target_include_directories(mock_afcuda PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(mock_afcuda PRIVATE magmars_warnings)
set_target_properties(mock_afcuda PROPERTIES
                      OUTPUT_NAME afcuda SOVERSION 3 LIBRARY_OUTPUT_DIRECTORY mock_arrayfire)
add_dependencies(test_harness mock_afcuda)

# The stand-ins are what is tested, even on a machine that has ArrayFire.
set(definitions MAGMARS_NO_ARRAYFIRE_HEADERS MOCK_PATH="$<TARGET_FILE:mock_afcuda>")

add_executable(test_arrayfire_linked ${CMAKE_CURRENT_LIST_DIR}/passing_on.cpp)
target_compile_definitions(test_arrayfire_linked PRIVATE ${definitions} MOCK_IS_LINKED)
target_link_libraries(test_arrayfire_linked PRIVATE test_harness magmars::magmars mock_afcuda)
target_link_options(test_arrayfire_linked PRIVATE LINKER:--no-as-needed)
magmars_add_test(arrayfire_linked COMMAND test_arrayfire_linked)
