/* Whether this is a HIP or a CUDA program, and which of that vendor's headers are on the include
 * path. Define MAGMARS_NO_CUDA_HEADERS or MAGMARS_NO_HIP_HEADERS to use none. */
#ifndef MAGMA_CONFIG_H
#define MAGMA_CONFIG_H

/* As with MAGMA, a program sees one vendor's names: many define the other's as macros. */
#if !defined(MAGMA_HAVE_CUDA) && (defined(MAGMA_HAVE_HIP) || defined(__HIP_PLATFORM_AMD__) || \
                                  (defined(__HIP__) && !defined(__HIP_PLATFORM_NVIDIA__)))
#  define MAGMARS_HIP_PROGRAM
#endif

#if defined(__has_include) && !defined(MAGMARS_NO_CUDA_HEADERS) && !defined(MAGMARS_HIP_PROGRAM)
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

#if defined(__has_include) && !defined(MAGMARS_NO_HIP_HEADERS) && defined(MAGMARS_HIP_PROGRAM)
#  if __has_include(<hip/hip_runtime.h>)
#    define MAGMARS_HAVE_HIP_HEADERS
#    if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#      define __HIP_PLATFORM_AMD__
#    endif
#    if __has_include(<hipblas/hipblas.h>)
#      define MAGMARS_HAVE_HIPBLAS_HEADERS
#    endif
#    if __has_include(<hipsparse/hipsparse.h>)
#      define MAGMARS_HAVE_HIPSPARSE_HEADERS
#    endif
#  endif
#endif

/* Programs guard their own calls with these, so they follow the headers, not the back end. */
#if defined(MAGMARS_HAVE_CUDA_HEADERS) && !defined(MAGMA_HAVE_CUDA)
#  define MAGMA_HAVE_CUDA
#endif
#if defined(MAGMARS_HAVE_HIP_HEADERS) && !defined(MAGMA_HAVE_HIP)
#  define MAGMA_HAVE_HIP
#endif

#endif
