# A suite is one file under suites/cpu or suites/cuda, and takes that file's name.
file(GLOB harness CONFIGURE_DEPENDS harness/*.cpp)
file(GLOB cpu_suites CONFIGURE_DEPENDS suites/cpu/*.cpp)
file(GLOB cuda_harness CONFIGURE_DEPENDS cuda/*.cpp cuda/batched/*.cpp)
file(GLOB cuda_suites CONFIGURE_DEPENDS suites/cuda/*.cpp)

add_executable(magmars-bench main.cpp ${harness} ${cpu_suites})
set_target_properties(magmars-bench PROPERTIES CXX_STANDARD 17 CXX_STANDARD_REQUIRED ON)

# libmagmars is opened at run time: if it were linked, a real MAGMA's internal calls would reach it.
add_dependencies(magmars-bench magmars::magmars)
target_include_directories(magmars-bench PRIVATE
  . $<TARGET_PROPERTY:magmars::magmars,INTERFACE_INCLUDE_DIRECTORIES>)
set_property(SOURCE harness/options.cpp
  PROPERTY COMPILE_DEFINITIONS "BENCH_LIBRARY=\"$<TARGET_FILE:magmars::magmars>\"")

find_package(Threads REQUIRED)
target_link_libraries(magmars-bench PRIVATE magmars_warnings Threads::Threads ${CMAKE_DL_LIBS})

if(TARGET CUDA::cudart AND TARGET CUDA::cublas AND TARGET CUDA::cusolver)
  target_sources(magmars-bench PRIVATE ${cuda_harness} ${cuda_suites})
  target_link_libraries(magmars-bench PRIVATE CUDA::cudart CUDA::cublas CUDA::cusolver)
  # Unlike RUNPATH, RPATH also lets a real MAGMA find the toolkit's libraries.
  target_link_options(magmars-bench PRIVATE LINKER:--disable-new-dtags)
else()
  list(TRANSFORM cuda_suites REPLACE "^.*/(.*)\\.cpp$" "\\1" OUTPUT_VARIABLE unbuilt)
  list(JOIN unbuilt " " unbuilt)
  target_sources(magmars-bench PRIVATE without_cuda.cpp)
  set_property(SOURCE without_cuda.cpp
    PROPERTY COMPILE_DEFINITIONS "BENCH_UNBUILT_SUITES=\"${unbuilt}\"")
endif()
