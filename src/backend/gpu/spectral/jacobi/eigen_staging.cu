// Takes Hermitian members to the packed lower triangles that a vendor's solver needs, and its
// results back. A block serves each member.
#include "batch.cuh"
#include "member_values.cuh"
#include "team.cuh"

constexpr int LARGEST_ORDER = 1024;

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

// An entry of a fixed vector without structure, between 1/2 and 1 in size.
inline Real probe(int i) {
    const unsigned bits = (unsigned(i) * unsigned(i) + 1) * 2654435761u;
    return Real(1024 + (bits >> 21 & 1023)) / (bits >> 31 ? 2048 : -2048);
}

// Whether Zᴴ Z gives the probe back.
inline bool is_unitary(const T* z, int order) {
    __shared__ Real image_re[LARGEST_ORDER], image_im[LARGEST_ORDER];
    for (int i = threadIdx.x; i < order; i += blockDim.x) {
        T sum = T(0);
        for (int j = 0; j < order; ++j) sum += z[i + j * order] * probe(j);
        image_re[i] = re(sum), image_im[i] = im(sum);
    }
    __syncthreads();
    Real error = 0;
    for (int j = threadIdx.x / TEAM; j < order; j += blockDim.x / TEAM) {
        T sum = T(0);
        for (int i = team_lane(); i < order; i += TEAM)
            sum += conj(z[i + j * order]) * from_parts(image_re[i], image_im[i]);
        error = larger(error, largest_part(group_sum(sum) - T(probe(j))));
    }
    return block_largest(error) <= 4 * order * EPSILON;
}

// In a cluster, cuSOLVER's values can be out of order and its vectors far from orthogonal.
KERNEL __launch_bounds__(512)
    deliver(const T* copies, const Real* found, const Real* sizes, const int* failures, Batch<T> a,
            Index with_vectors, Batch<Real> values, Vector<int> infos) {
    __shared__ int places[LARGEST_ORDER];
    const Index member = blockIdx.x;
    const Member<T> matrix = a[member];
    const int order = matrix.rows, entries = order * order;
    const T* vectors = copies + member * entries;
    const Real* unsorted = found + member * order;
    Real largest = 0;
    for (int j = threadIdx.x; j < order; j += blockDim.x) {
        places[j] = rank_among(unsorted, order, j);
        largest = larger(largest, fabs(unsorted[j]));
    }
    const bool is_solved = block_largest(largest) <= LARGEST && sizes[member] <= LARGEST &&
                           failures[member] == 0 && (!with_vectors || is_unitary(vectors, order));
    if (threadIdx.x == 0) infos[member] = !is_solved;
    if (!is_solved) return;
    for (int k = threadIdx.x; with_vectors && k < entries; k += blockDim.x)
        matrix(k % order, places[k / order]) = vectors[k];
    const Scale scale(sizes[member], 0);
    for (int j = threadIdx.x; j < order; j += blockDim.x)
        values[member](places[j], 0) = scale.undone(unsorted[j]);
}
