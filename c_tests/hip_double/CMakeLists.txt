# A test double of ROCm's libraries, built on their real headers. See README.md.

add_library(hip_headers INTERFACE)
target_include_directories(hip_headers SYSTEM INTERFACE ${MAGMARS_HIP_INCLUDE})
target_compile_definitions(hip_headers INTERFACE __HIP_PLATFORM_AMD__)

add_custom_target(hip_double)

# Builds lib${name}.so.${version} from the .cpp files in `folder`; the target is double_${name}.
function(add_double name version folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(double_${name} SHARED ${sources})
  target_include_directories(double_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(double_${name} PUBLIC hip_headers PRIVATE magmars_warnings ${ARGN})
  target_link_options(double_${name} PRIVATE LINKER:--no-undefined)
  # Each file would spend most of its time in HIP's headers.
  set_target_properties(double_${name} PROPERTIES OUTPUT_NAME ${name} SOVERSION ${version}
                        LIBRARY_OUTPUT_DIRECTORY ${hip_double_libraries}
                        UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_dependencies(hip_double double_${name})
endfunction()

add_double(amdhip64 6 runtime Threads::Threads ${CMAKE_DL_LIBS})

add_double(hipblas 2 blas double_amdhip64 ${MAGMARS_OPENBLAS})
add_double(hipsolver 0 solver double_amdhip64 ${MAGMARS_LAPACKE} ${MAGMARS_OPENBLAS})
add_double(hipsparse 1 sparse double_amdhip64)
foreach(name hipblas hipsolver)
  target_include_directories(double_${name} SYSTEM PRIVATE ${MAGMARS_CBLAS_INCLUDE}
                             ${MAGMARS_LAPACKE_INCLUDE})
  # As on a GPU, a complex product does not look for infinities behind a NaN.
  target_compile_options(double_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fcx-fortran-rules>)
endforeach()

# The same hipBLAS with the names of another ROCm, in lib/rocm-${rocm}. A test preloads it.
function(add_hipblas_of rocm version hidden_names)
  set(target double_hipblas_${rocm})
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.map)
  file(GENERATE OUTPUT ${script} CONTENT "{ local: ${hidden_names}; };")
  add_library(${target} SHARED $<TARGET_OBJECTS:double_hipblas>)
  target_link_libraries(${target} PRIVATE double_amdhip64 ${MAGMARS_OPENBLAS})
  target_link_options(${target} PRIVATE LINKER:--version-script=${script} ${ARGN})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME hipblas SOVERSION ${version}
                        LINKER_LANGUAGE CXX
                        LIBRARY_OUTPUT_DIRECTORY ${hip_double_libraries}/rocm-${rocm})
  add_dependencies(${target} double_hipblas)
  add_dependencies(hip_double ${target})
endfunction()

add_hipblas_of(6.0 2 "hipblas*_64; hipblas?etMathMode")
add_hipblas_of(7.0 3 "hipblas*_v2; hipblas*_v2_64" LINKER:--defsym=hipblasGemmEx=hipblasGemmEx_v2
               LINKER:--defsym=hipblasGemmEx_64=hipblasGemmEx_v2_64)

get_filename_component(compiler_folder ${CMAKE_CXX_COMPILER} DIRECTORY)
add_double(hiprtc 6 rtc Threads::Threads)
add_dependencies(double_hiprtc double_amdhip64)
target_compile_definitions(double_hiprtc PRIVATE
  PYTHON="${Python3_EXECUTABLE}" COMPILE_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/rtc/compile.py"
  COMPILER="${CMAKE_CXX_COMPILER}" COMPILER_SEARCH_PATH="${compiler_folder}:/usr/bin:/bin"
  RUNTIME_LIBRARY="$<TARGET_SONAME_FILE:double_amdhip64>")

# The library's cache cannot tell one version of the double's compiler from another.
set(compiler_version "")
foreach(part code_object.hpp rtc/compile.py rtc/device_language.hpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${part})
  file(READ ${part} text)
  string(MD5 compiler_version "${compiler_version}${text}")
endforeach()
configure_file(on_hip_double.in ${on_hip_double} @ONLY)
