/* A caller of the smaller interfaces that is only compiled, after includes from compiles.py. */

#if defined(EXPECT_ARRAYFIRE) && !defined(NEIGHBOUR_ARRAYFIRE)
#error "ArrayFire's own af/defines.h was not used"
#endif

af_err calls_from_c(cudaStream_t *stream) {
    psb_cuda_init(PSB_CUDA_DEFAULT, PSB_CUDA_DEFAULT);
    afcu_cublasSetMathMode(CUBLAS_TF32_TENSOR_OP_MATH);
    return afcu_get_stream(stream, psb_cuda_getDevice());
}

#ifdef __cplusplus
af_err calls_from_cpp() try {
    qmcplusplus::compute::Queue<qmcplusplus::PlatformKind::CUDA> queue;
    magmars::DualVector<double> vector(3);
    queue.enqueueH2D(vector);
    queue.enqueueD2H(vector, 1, 2);
    return queue.getNative() == afcu::getStream(0) ? AF_ERR_ARG : AF_SUCCESS;
} catch (af::exception &error) {
    return error.err();
}
#endif

#ifdef EXPECT_QMCPACK
qmcplusplus::PlatformKind qmcpacks_own_enum() { return qmcplusplus::PlatformKind::NEIGHBOUR; }
#endif
