# Defines magmars::magmars, from cargo's build or from MAGMARS_PREBUILT.

set(magmars_soname libmagmars.so.0)
set(MAGMARS_LIBRARY_DIR "${PROJECT_BINARY_DIR}/lib")

if(MAGMARS_PREBUILT)
  get_filename_component(magmars_built "${MAGMARS_PREBUILT}/libmagmars.so" ABSOLUTE)
  if(NOT EXISTS "${magmars_built}")
    message(FATAL_ERROR "MAGMARS_PREBUILT: there is no ${magmars_built}")
  endif()
  set(magmars_build_command "")
else()
  find_program(MAGMARS_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
  if(NOT MAGMARS_CARGO)
    message(FATAL_ERROR
      "cargo was not found. Install Rust, or set MAGMARS_PREBUILT to a folder with libmagmars.so")
  endif()
  # On its own, share cargo's usual folder. Inside another project, leave the sources untouched.
  if(NOT PROJECT_IS_TOP_LEVEL)
    set(magmars_target_dir "${PROJECT_BINARY_DIR}/cargo")
  elseif(NOT "$ENV{CARGO_TARGET_DIR}" STREQUAL "")
    get_filename_component(magmars_target_dir "$ENV{CARGO_TARGET_DIR}" ABSOLUTE)
  else()
    set(magmars_target_dir "${PROJECT_SOURCE_DIR}/target")
  endif()
  set(magmars_built "${magmars_target_dir}/release/libmagmars.so")
  set(magmars_build_command
    COMMAND "${MAGMARS_CARGO}" build --release --target-dir "${magmars_target_dir}")
endif()

# Programs load the library by its SONAME, and cargo makes no file of that name.
file(MAKE_DIRECTORY "${MAGMARS_LIBRARY_DIR}")
file(CREATE_LINK ${magmars_soname} "${MAGMARS_LIBRARY_DIR}/libmagmars.so" SYMBOLIC)
add_custom_target(magmars_library ALL
  ${magmars_build_command}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different
          "${magmars_built}" "${MAGMARS_LIBRARY_DIR}/${magmars_soname}"
  BYPRODUCTS "${MAGMARS_LIBRARY_DIR}/${magmars_soname}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

add_library(magmars SHARED IMPORTED GLOBAL)
add_library(magmars::magmars ALIAS magmars)
add_dependencies(magmars magmars_library)
set_target_properties(magmars PROPERTIES
  IMPORTED_LOCATION "${MAGMARS_LIBRARY_DIR}/${magmars_soname}"
  IMPORTED_SONAME ${magmars_soname}
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include"
  # The headers' inline helpers call <math.h>.
  INTERFACE_LINK_LIBRARIES m)
