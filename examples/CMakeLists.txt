set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 11)

function(magmars_add_example name)
  add_executable(example_${name} ${ARGN})
  target_link_libraries(example_${name} PRIVATE magmars::magmars magmars_warnings)
  add_test(NAME example_${name} COMMAND example_${name})
  set_tests_properties(example_${name} PROPERTIES LABELS memcheck)
endfunction()

magmars_add_example(gemm gemm.c)
magmars_add_example(simple_gpu simple_gpu.c)
magmars_add_example(arrayfire arrayfire.cpp)
# ArrayFire's own af::exception would need its library.
target_compile_definitions(example_arrayfire PRIVATE MAGMARS_NO_ARRAYFIRE_HEADERS)
magmars_add_example(qmcpack qmcpack.cpp)
if(CMAKE_Fortran_COMPILER)
  magmars_add_example(psblas psblas.f90 ../include/psb_cuda_env_mod.F90)
endif()
