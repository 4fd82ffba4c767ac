# cuSPARSE is not linked: a case checks when the library loads it.
if(TARGET CUDA::cudart AND TARGET CUDA::cublas)
  set(libraries CUDA::cudart CUDA::cublas)
  set(labels memcheck gpu)
else()
  set(skip_reason "no CUDA toolkit")
endif()
