# Programs that are not linked to the library. A script runs each with LD_PRELOAD.

set(MAGMARS_REAL_MAGMA "" CACHE PATH "A real MAGMA's root, with include/ and lib/, to preload over")

function(magmars_add_preload_test name script)
  add_executable(test_${name} ${name}.c)
  target_link_libraries(test_${name} PRIVATE magmars_warnings ${CMAKE_DL_LIBS} m)
  add_dependencies(test_${name} magmars_library)
  if(Python3_Interpreter_FOUND)
    magmars_add_test(preload_${name} LABELS ${ARGN}
                     COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/${script}
                             $<TARGET_FILE:magmars::magmars> $<TARGET_FILE:test_${name}>)
  else()
    magmars_add_skipped_test(preload_${name} "no Python")
  endif()
endfunction()

magmars_add_preload_test(bystander compare_runs.py)

add_library(stand_in_magma SHARED stand_in/batched.c stand_in/data.c stand_in/replaced.c)
target_include_directories(stand_in_magma PUBLIC ${magmars_INCLUDE_DIR})
target_link_libraries(stand_in_magma PRIVATE magmars_warnings)
magmars_add_preload_test(over_stand_in check_trace.py)
target_link_libraries(test_over_stand_in PRIVATE stand_in_magma)

if(NOT MAGMARS_REAL_MAGMA)
  set(MAGMARS_REAL_MAGMA "$ENV{MAGMARS_REAL_MAGMA}")
endif()
if(NOT MAGMARS_REAL_MAGMA)
  magmars_add_skipped_test(preload_over_real_magma "MAGMARS_REAL_MAGMA is not set")
  return()
endif()

get_filename_component(root "${MAGMARS_REAL_MAGMA}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
if(NOT EXISTS "${root}/lib/libmagma.so")
  message(FATAL_ERROR "MAGMARS_REAL_MAGMA: there is no ${root}/lib/libmagma.so")
endif()
magmars_add_preload_test(over_real_magma check_trace.py gpu)
target_include_directories(test_over_real_magma SYSTEM PRIVATE
                           "${root}/include" ${CUDAToolkit_INCLUDE_DIRS})
target_compile_definitions(test_over_real_magma PRIVATE REAL_MAGMA="${root}/lib/libmagma.so")
target_link_libraries(test_over_real_magma PRIVATE "${root}/lib/libmagma.so")
# An RPATH, unlike a RUNPATH, also finds MAGMA's own CUDA libraries.
target_link_options(test_over_real_magma PRIVATE LINKER:--disable-new-dtags,--allow-shlib-undefined)
set_target_properties(test_over_real_magma PROPERTIES BUILD_RPATH "${CUDAToolkit_LIBRARY_DIR}")
