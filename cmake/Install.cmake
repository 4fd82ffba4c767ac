# The layout under the prefix is fixed: the command, the links and the package files all find the
# library by relative paths, so that the prefix can move.

set(magmars_staged "${PROJECT_BINARY_DIR}/staged")
file(REMOVE_RECURSE "${magmars_staged}")

function(magmars_write_pc root name version include_dir description)
  list(JOIN magmars_static_libraries " -l" static_flags)
  string(PREPEND static_flags -l)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/library.pc.in"
                 "${root}/lib/pkgconfig/${name}.pc" @ONLY)
endfunction()

magmars_write_pc("${magmars_staged}" magmars ${PROJECT_VERSION} include/magmars
                 "${PROJECT_DESCRIPTION}")

include(CMakePackageConfigHelpers)
set(magmars_package "${magmars_staged}/lib/cmake/magmars")
configure_file(cmake/magmarsConfig.cmake.in "${magmars_package}/magmarsConfig.cmake" @ONLY)
configure_file(cmake/Targets.cmake "${magmars_package}/Targets.cmake" COPYONLY)
write_basic_package_version_file("${magmars_package}/magmarsConfigVersion.cmake"
                                 COMPATIBILITY SameMinorVersion)

install(DIRECTORY "${magmars_staged}/lib/" DESTINATION lib)
install(DIRECTORY include/ DESTINATION include/magmars)
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION share/doc/magmars)
install(FILES "${PROJECT_BINARY_DIR}/lib/${magmars_soname}"
              "${PROJECT_BINARY_DIR}/lib/libmagmars.so"
        DESTINATION lib)
if(magmars_has_static)
  install(FILES "${PROJECT_BINARY_DIR}/lib/libmagmars.a" DESTINATION lib)
endif()
if(magmars_has_command)
  install(PROGRAMS "${PROJECT_BINARY_DIR}/bin/magmars" DESTINATION bin)
endif()
