/* Which of CUDA's headers are on the include path. Define MAGMARS_NO_CUDA_HEADERS to use none. */
#ifndef MAGMA_CONFIG_H
#define MAGMA_CONFIG_H

#if defined(__has_include) && !defined(MAGMARS_NO_CUDA_HEADERS)
#  if __has_include(<cuda.h>) && __has_include(<cuda_runtime_api.h>)
#    define MAGMARS_HAVE_CUDA_HEADERS
#    if __has_include(<cublas_v2.h>)
#      define MAGMARS_HAVE_CUBLAS_HEADERS
#    endif
#    if __has_include(<cusparse_v2.h>)
#      define MAGMARS_HAVE_CUSPARSE_HEADERS
#    endif
#  endif
#endif

/* Programs guard their own CUDA calls with this, so it follows the headers, not the back end. */
#if defined(MAGMARS_HAVE_CUDA_HEADERS) && !defined(MAGMA_HAVE_CUDA)
#  define MAGMA_HAVE_CUDA
#endif

#endif
