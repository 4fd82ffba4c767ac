// Puts the real band that cuSOLVER returns apart into the matrix, where LAPACK also has it.
KERNEL store_band(Vector<Real> d, Vector<Real> e, Vector<T> diagonal, Vector<T> beside) {
    const Index i = Index(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < diagonal.len) diagonal[i] = T(d[i]);
    if (i < beside.len) beside[i] = T(e[i]);
}
