/* A caller that is only compiled. compiles.py puts the includes in front of it. */

typedef struct { char before; magmaFloatComplex value; } padded_float_complex;
typedef struct { char before; magmaDoubleComplex value; } padded_double_complex;
#ifdef EXPECT_HIP_PROGRAM
typedef char float_complex_has_its_parts_alignment[sizeof(padded_float_complex) == 12 ? 1 : -1];
typedef char double_complex_has_its_parts_alignment[sizeof(padded_double_complex) == 24 ? 1 : -1];
#else
typedef char float_complex_has_cudas_layout[sizeof(padded_float_complex) == 16 ? 1 : -1];
typedef char double_complex_has_cudas_layout[sizeof(padded_double_complex) == 32 ? 1 : -1];
#endif

#if MAGMA_API == 1
#define ON_QUEUE
#else
#define ON_QUEUE , queue
#endif
#define CALL(routine, ...) routine(__VA_ARGS__)

void square(magma_int_t n, magmaDoubleComplex *host, magma_queue_t queue) {
    magmaDoubleComplex_ptr a, product;
    magma_zmalloc(&a, (size_t)(n * n));
    magma_zmalloc(&product, (size_t)(n * n));
    CALL(magma_zsetmatrix, n, n, host, n, a, n ON_QUEUE);
    CALL(magma_zgemm, MagmaNoTrans, MagmaNoTrans, n, n, n, MAGMA_Z_ONE, a, n, a, n, MAGMA_Z_ZERO,
         product, n ON_QUEUE);
    magma_zgetmatrix_async(n, n, product, n, host, n, queue);
    magma_queue_sync(queue);
    magma_free(a);
    magma_free(product);
}

int uses_other_interfaces(void) { return magmars_backend() ? gpu_ndevices() : 0; }

#ifdef EXPECT_CUDA
#ifndef MAGMA_HAVE_CUDA
#error "MAGMA_HAVE_CUDA is not defined beside CUDA's headers"
#endif

cuDoubleComplex *shares_cudas_types(magmaDoubleComplex *z, magma_queue_t queue) {
    cublasSetStream_v2(magma_queue_get_cublas_handle(queue), magma_queue_get_cuda_stream(queue));
    cusparseDestroy(magma_queue_get_cusparse_handle(queue));
    cuCtxSynchronize();
    return cudaDeviceSynchronize() == cudaSuccess ? z : NULL;
}
#endif

#if defined(__CUDACC__) || defined(__HIPCC__)
__global__ void uses_helpers_on_the_device(magmaDoubleComplex *z, magmaFloatComplex *c) {
    z[magma_roundup(threadIdx.x, 32)] = MAGMA_Z_DIV(z[0], MAGMA_Z_MAKE(MAGMA_Z_ABS(z[1]), 1));
    c[magma_ceildiv(threadIdx.x, 32)] = magmaCfmaf(c[0], MAGMA_C_CONJ(c[1]), MAGMA_C_HALF);
}
#endif
