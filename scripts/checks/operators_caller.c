/* A caller of magma_lapack.h and magma_operators.h that is only compiled. */

double norm_of(magma_int_t n, magmaDoubleComplex *a) {
#ifdef ADD_
    const magma_int_t one = 1;
    zlacgv_(&n, a, &one);
#endif
    return lapackf77_zlange(MagmaOneNormStr, &n, &n, a, &n, NULL);
}

#ifdef __cplusplus
template <class T>
#ifdef __CUDACC__
__host__ __device__
#endif
T combined(T a, T b) {
    a += conj(b) * abs1(a) - 1 / b;
    a *= 2;
    return a == b || a != 0 ? -a / real(b) : b + imag(a);
}

template float combined(float, float);
template magmaFloatComplex combined(magmaFloatComplex, magmaFloatComplex);
template magmaDoubleComplex combined(magmaDoubleComplex, magmaDoubleComplex);
#endif

#ifdef __CUDACC__
__global__ void uses_operators_on_the_device(magmaDoubleComplex *z, magmaFloatComplex *c) {
    z[0] = combined(z[1], z[2]) * fabs(z[3]);
    c[0] = combined(c[1], c[2]) * fabs(c[3]);
}
#endif
