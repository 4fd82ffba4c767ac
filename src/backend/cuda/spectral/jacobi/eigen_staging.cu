// Takes Hermitian members to the packed lower triangles that a vendor's solver needs, and its
// results back. A block serves each member.
#include "batch.cuh"
#include "member_scale.cuh"

// A member with NaN or Inf, which its entry of `sizes` then shows, is replaced by zeros.
KERNEL stage(Index uplo, Batch<T> a, T* copies, Real* sizes, int* failures) {
    const Member<T> matrix = a[blockIdx.x];
    const int order = matrix.rows, entries = order * order;
    T* copy = copies + Index(blockIdx.x) * entries;
    Real largest = 0;
    for (int k = threadIdx.x; k < entries; k += blockDim.x) {
        const int i = k % order, j = k / order;
        const T entry = i < j ? T(0) : uplo == LOWER ? matrix(i, j) : conj(matrix(j, i));
        copy[k] = i == j ? T(re(entry)) : entry;
        largest = larger(largest, largest_part(copy[k]));
    }
    largest = block_largest(largest);
    const Scale scale(largest, 0);
    for (int k = threadIdx.x; k < entries; k += blockDim.x)
        copy[k] = largest <= LARGEST ? scale.of(copy[k]) : T(0);
    if (threadIdx.x == 0) sizes[blockIdx.x] = largest, failures[blockIdx.x] = 0;
}

KERNEL deliver(const T* copies, const Real* found, const Real* sizes, const int* failures,
               Batch<T> a, Index with_vectors, Batch<Real> values, Vector<int> infos) {
    const Index member = blockIdx.x;
    const Member<T> matrix = a[member];
    const int order = matrix.rows, entries = order * order;
    const bool is_solved = sizes[member] <= LARGEST && failures[member] == 0;
    const Scale scale(sizes[member], 0);
    for (int k = threadIdx.x; with_vectors && k < entries; k += blockDim.x)
        matrix(k % order, k / order) = is_solved ? copies[member * entries + k] : T(not_a_number());
    for (int i = threadIdx.x; i < order; i += blockDim.x)
        values[member](i, 0) = is_solved ? scale.undone(found[member * order + i]) : not_a_number();
    if (threadIdx.x == 0) infos[member] = !is_solved;
}
