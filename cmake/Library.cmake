# Fills the build folder's lib/ and bin/, from cargo's build or from MAGMARS_PREBUILT.

set(magmars_soname libmagmars.so.0)
# What Rust's standard library needs.
set(magmars_static_libraries util rt pthread m dl)
set(magmars_has_static TRUE)
set(magmars_has_command TRUE)

if(MAGMARS_PREBUILT)
  get_filename_component(magmars_built "${MAGMARS_PREBUILT}" ABSOLUTE)
  if(NOT EXISTS "${magmars_built}/libmagmars.so")
    message(FATAL_ERROR "MAGMARS_PREBUILT: there is no ${magmars_built}/libmagmars.so")
  endif()
  if(NOT EXISTS "${magmars_built}/libmagmars.a")
    set(magmars_has_static FALSE)
  endif()
  if(NOT EXISTS "${magmars_built}/magmars")
    set(magmars_has_command FALSE)
  endif()
  set(magmars_commands "")
else()
  find_program(MAGMARS_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
  if(NOT MAGMARS_CARGO)
    message(FATAL_ERROR
      "cargo was not found. Install Rust, or set MAGMARS_PREBUILT to a folder with libmagmars.so")
  endif()
  # On its own, share cargo's usual folder. Inside another project, leave the sources untouched.
  if(MAGMARS_CARGO_TARGET_DIR)
    get_filename_component(magmars_target_dir "${MAGMARS_CARGO_TARGET_DIR}" ABSOLUTE)
  elseif(NOT PROJECT_IS_TOP_LEVEL)
    set(magmars_target_dir "${PROJECT_BINARY_DIR}/cargo")
  elseif(NOT "$ENV{CARGO_TARGET_DIR}" STREQUAL "")
    get_filename_component(magmars_target_dir "$ENV{CARGO_TARGET_DIR}" ABSOLUTE)
  else()
    set(magmars_target_dir "${PROJECT_SOURCE_DIR}/target")
  endif()
  set(magmars_built "${magmars_target_dir}/release")
  set(magmars_commands
    COMMAND "${MAGMARS_CARGO}" build --locked --release --target-dir "${magmars_target_dir}")
endif()

set(magmars_products "")
macro(magmars_take product destination)
  list(APPEND magmars_products "${PROJECT_BINARY_DIR}/${destination}")
  list(APPEND magmars_commands COMMAND "${CMAKE_COMMAND}" -E copy_if_different
       "${magmars_built}/${product}" "${PROJECT_BINARY_DIR}/${destination}")
endmacro()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lib" "${PROJECT_BINARY_DIR}/bin")
# Programs load the library by its SONAME, and cargo makes no file of that name.
magmars_take(libmagmars.so lib/${magmars_soname})
file(CREATE_LINK ${magmars_soname} "${PROJECT_BINARY_DIR}/lib/libmagmars.so" SYMBOLIC)
if(magmars_has_static)
  magmars_take(libmagmars.a lib/libmagmars.a)
endif()
if(magmars_has_command)
  magmars_take(magmars bin/magmars)
endif()
add_custom_target(magmars_library ALL ${magmars_commands}
  BYPRODUCTS ${magmars_products}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

include("${CMAKE_CURRENT_LIST_DIR}/Targets.cmake")
magmars_import("${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}/include")
foreach(target magmars::magmars magmars::static magmars::command)
  if(TARGET ${target})
    set_target_properties(${target} PROPERTIES IMPORTED_GLOBAL TRUE)
    add_dependencies(${target} magmars_library)
  endif()
endforeach()
