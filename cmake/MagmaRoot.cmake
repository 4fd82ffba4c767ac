# Stages lib/magmars/dropin and dropin-hip, the only places that hold files with the originals' names.
#
# Each library there is a link. The loader knows a file by its inode, so a process that asks for
# several of the names still gets one runtime.

function(magmars_stage_root root)
  file(MAKE_DIRECTORY "${root}/lib")

  # A program linked here asks for our SONAME, and has only this folder on its path.
  set(shared_names ${magmars_soname})
  # MAGMA's own builds give the SONAME libmagma.so, and distributions add a version to it.
  # Its magma.pc also names magma_sparse, so programs that call nothing sparse still ask for that.
  foreach(name magma magma_sparse)
    list(APPEND shared_names lib${name}.so lib${name}.so.2 lib${name}.so.2.9.0)
    list(APPEND static_names lib${name}.a)
  endforeach()
  magmars_write_pc("${root}" magma 2.9.0 include "magmars, in place of MAGMA")

  foreach(name simple_gpu-cpu simple_gpu-nvidia simple_gpu-amd)
    list(APPEND shared_names lib${name}.so lib${name}.so.1)
    list(APPEND static_names lib${name}.a)
    magmars_write_pc("${root}" ${name} 1.0 include "magmars, in place of simple_gpu's C functions")
  endforeach()

  foreach(name IN LISTS shared_names)
    file(CREATE_LINK ../../../${magmars_soname} "${root}/lib/${name}" SYMBOLIC)
  endforeach()
  if(magmars_has_static)
    foreach(name IN LISTS static_names)
      file(CREATE_LINK ../../../libmagmars.a "${root}/lib/${name}" SYMBOLIC)
    endforeach()
  endif()
endfunction()

# With a HIP build of MAGMA, any file that includes a header is part of a HIP program.
function(magmars_stage_hip_headers root)
  set(source "${PROJECT_SOURCE_DIR}/include")
  file(GLOB headers RELATIVE "${source}" "${source}/*.h" "${source}/af/*" "${source}/qmcpack/*")
  foreach(header IN LISTS headers)
    get_filename_component(folder "${root}/include/${header}" DIRECTORY)
    file(RELATIVE_PATH original "${folder}" "${magmars_staged}/include/magmars/${header}")
    file(WRITE "${root}/include/${header}"
         "#ifndef MAGMA_HAVE_HIP\n#define MAGMA_HAVE_HIP\n#endif\n#include \"${original}\"\n")
  endforeach()
endfunction()

magmars_stage_root("${magmars_staged}/lib/magmars/dropin")
file(CREATE_LINK ../../../include/magmars "${magmars_staged}/lib/magmars/dropin/include" SYMBOLIC)
magmars_stage_root("${magmars_staged}/lib/magmars/dropin-hip")
magmars_stage_hip_headers("${magmars_staged}/lib/magmars/dropin-hip")
