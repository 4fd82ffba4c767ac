# The targets that users link, the same in a build folder and in an installed package.

function(magmars_import prefix include_dir)
  add_library(magmars::magmars SHARED IMPORTED)
  set_target_properties(magmars::magmars PROPERTIES
    IMPORTED_LOCATION "${prefix}/lib/${magmars_soname}"
    IMPORTED_SONAME ${magmars_soname}
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
    # The headers' inline helpers call <math.h>.
    INTERFACE_LINK_LIBRARIES m)
  if(magmars_has_static)
    add_library(magmars::static STATIC IMPORTED)
    set_target_properties(magmars::static PROPERTIES
      IMPORTED_LOCATION "${prefix}/lib/libmagmars.a"
      INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
      INTERFACE_LINK_LIBRARIES "${magmars_static_libraries}")
  endif()
  if(magmars_has_command)
    add_executable(magmars::command IMPORTED)
    set_target_properties(magmars::command PROPERTIES IMPORTED_LOCATION "${prefix}/bin/magmars")
  endif()
  set(magmars_INCLUDE_DIR "${include_dir}" CACHE INTERNAL "Headers and Fortran module sources")
endfunction()
