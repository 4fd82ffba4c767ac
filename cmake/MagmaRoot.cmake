# Stages lib/magmars/dropin, the only place that holds files with the originals' names.
#
# Each library there is a link. The loader knows a file by its inode, so a process that asks for
# several of the names still gets one runtime.

function(magmars_stage_root root)
  file(MAKE_DIRECTORY "${root}/lib")
  file(CREATE_LINK ../../../include/magmars "${root}/include" SYMBOLIC)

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

magmars_stage_root("${magmars_staged}/lib/magmars/dropin")
