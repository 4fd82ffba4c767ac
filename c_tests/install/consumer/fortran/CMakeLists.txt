# A user's Fortran project, with an installed magmars or with its sources.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES Fortran)

if(SOURCES)
  add_subdirectory(${SOURCES} magmars)
else()
  find_package(magmars REQUIRED)
endif()
add_executable(consumer consumer.f90)
target_link_libraries(consumer PRIVATE magmars::fortran)
