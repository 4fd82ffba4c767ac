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
