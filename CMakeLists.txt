cmake_minimum_required(VERSION 3.22)

file(STRINGS Cargo.toml magmars_version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" magmars_version "${magmars_version}")
project(magmars VERSION ${magmars_version} LANGUAGES C CXX
        DESCRIPTION "MAGMA's C ABI and four smaller GPU interfaces, for CUDA, HIP or the CPU")

set(MAGMARS_PREBUILT "" CACHE PATH "A folder holding libmagmars.so, to use in place of cargo")
set(MAGMARS_CARGO_TARGET_DIR "" CACHE PATH "Where cargo builds, to share its work between builds")
option(MAGMARS_INSTALL "Add magmars to `cmake --install`" ${PROJECT_IS_TOP_LEVEL})
option(MAGMARS_BUILD_TESTS "Build c_tests/" ${PROJECT_IS_TOP_LEVEL})
option(MAGMARS_BUILD_BENCH "Build the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(MAGMARS_BUILD_EXAMPLES "Build examples/" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type of the C, C++ and Fortran code" FORCE)
endif()

# Inside another project, that one decides whether there is Fortran.
if(PROJECT_IS_TOP_LEVEL OR MAGMARS_BUILD_TESTS OR MAGMARS_BUILD_EXAMPLES)
  include(CheckLanguage)
  check_language(Fortran)
  if(CMAKE_Fortran_COMPILER)
    enable_language(Fortran)
  endif()
endif()
if(MAGMARS_BUILD_TESTS OR MAGMARS_BUILD_BENCH OR MAGMARS_BUILD_EXAMPLES)
  find_package(CUDAToolkit QUIET)
endif()

include(cmake/Library.cmake)
if(CMAKE_Fortran_COMPILER_LOADED)
  include(cmake/Fortran.cmake)
endif()
if(MAGMARS_INSTALL)
  include(cmake/Install.cmake)
  include(cmake/MagmaRoot.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Packages.cmake)
  endif()
endif()

add_library(magmars_warnings INTERFACE)
target_compile_options(magmars_warnings INTERFACE
  "$<$<COMPILE_LANGUAGE:C,CXX,Fortran>:-Wall;-Wextra;-Werror>"
  "$<$<COMPILE_LANGUAGE:C,CXX>:-pedantic>")

enable_testing()
if(MAGMARS_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(MAGMARS_BUILD_TESTS)
  add_subdirectory(c_tests)
endif()
if(MAGMARS_BUILD_BENCH)
  add_subdirectory(bench)
endif()
