add_executable(example_gemm gemm.c)
target_link_libraries(example_gemm PRIVATE magmars::magmars magmars_warnings)
set_target_properties(example_gemm PROPERTIES C_STANDARD 99)

add_test(NAME example_gemm COMMAND example_gemm)
set_tests_properties(example_gemm PROPERTIES LABELS memcheck)
