# The modules magma and magma2. They have no procedures, so programs need only the .mod files.

set(magmars_modules "${PROJECT_BINARY_DIR}/modules")
file(MAKE_DIRECTORY "${magmars_modules}")
add_library(magmars_fortran STATIC include/magma.F90 include/magma2.F90)
set_target_properties(magmars_fortran PROPERTIES Fortran_MODULE_DIRECTORY "${magmars_modules}")
target_include_directories(magmars_fortran INTERFACE "${magmars_modules}")
target_link_libraries(magmars_fortran INTERFACE magmars::magmars)
add_library(magmars::fortran ALIAS magmars_fortran)

if(MAGMARS_INSTALL)
  # The include folder of the other root is a link to the first of these.
  foreach(folder include/magmars lib/magmars/dropin-hip/include)
    install(DIRECTORY "${magmars_modules}/" DESTINATION ${folder} FILES_MATCHING PATTERN "*.mod")
  endforeach()
endif()
