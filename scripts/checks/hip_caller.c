/* What follows caller.c in a HIP program. */

#if defined(MAGMA_HAVE_CUDA) || defined(CUDA_VERSION)
#error "a HIP program was given CUDA"
#endif

/* hipblas_*_const count on this, with hipBLAS's enums and with our stand-ins. */
#define SAME(hipblas, magma) typedef char same_as_##magma[(int)hipblas == (int)magma ? 1 : -1]
SAME(HIPBLAS_OP_N, MagmaNoTrans);
SAME(HIPBLAS_OP_T, MagmaTrans);
SAME(HIPBLAS_OP_C, MagmaConjTrans);
SAME(HIPBLAS_FILL_MODE_UPPER, MagmaUpper);
SAME(HIPBLAS_FILL_MODE_LOWER, MagmaLower);
SAME(HIPBLAS_DIAG_NON_UNIT, MagmaNonUnit);
SAME(HIPBLAS_DIAG_UNIT, MagmaUnit);
SAME(HIPBLAS_SIDE_LEFT, MagmaLeft);
SAME(HIPBLAS_SIDE_RIGHT, MagmaRight);

__extension__ magmaDoubleComplex initialised_statically = MAGMA_Z_ONE;

hipEvent_t borrows_simple_gpus_handles(magma_queue_t *queue) {
    hipStream_t stream;
    hipblasHandle_t blas;
    hipEvent_t event;
    gpu_stream_create((void **)&stream);
    gpu_blas_create(&blas);
    magma_queue_create_from_hip(0, stream, blas, NULL, queue);
    magma_event_create(&event);
    magmars_stream_sync(stream);
    return event;
}

#ifdef EXPECT_HIP
#ifndef MAGMA_HAVE_HIP
#error "MAGMA_HAVE_HIP is not defined beside HIP's headers"
#endif

hipError_t shares_hips_types(magma_queue_t queue, magma_event_t event) {
    hipblasSetStream(magma_queue_get_hipblas_handle(queue), magma_queue_get_hip_stream(queue));
    hipsparseDestroy(magma_queue_get_hipsparse_handle(queue));
    return hipEventRecord(event, magma_queue_get_hip_stream(queue));
}

#ifdef __cplusplus
__half *shares_hips_half(magmaHalf *value) { return value; }
#endif
#endif

#ifdef __cplusplus
hipStream_t uses_qmcpacks_queue(magmars::DualVector<magmaDoubleComplex> &vector) {
    static qmcplusplus::compute::Queue<qmcplusplus::PlatformKind::CUDA> queue;
    queue.enqueueH2D(vector);
    return queue.getNative();
}
#endif
