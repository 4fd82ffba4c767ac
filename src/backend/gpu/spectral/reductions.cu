// Whether a norm is NaN, or so small that the squares in it may have underflowed.
inline bool is_unsafe(Real norm) {
    return norm != 0 && !(fabs(norm) >= sqrt(SMALLEST_NORMAL) / EPSILON);
}

// Puts the real band that cuSOLVER returns apart into the matrix, where LAPACK also has it.
KERNEL store_band(Vector<Real> d, Vector<Real> e, Vector<T> diagonal, Vector<T> beside,
                  int* is_doubtful) {
    const Index i = Index(blockIdx.x) * blockDim.x + threadIdx.x;
    if (i >= diagonal.len) return;
    diagonal[i] = T(d[i]);
    if (i < beside.len) beside[i] = T(e[i]);
    if (is_unsafe(d[i]) || (i < beside.len && is_unsafe(e[i]))) *is_doubtful = 1;
}
