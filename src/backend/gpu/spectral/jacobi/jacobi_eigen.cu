// The eigenvalues of each Hermitian member. A shift makes it positive definite, so that its left
// singular vectors are its eigenvectors and no rotations need be gathered. The values are then
// Rayleigh quotients of the input, which the shift has not blurred.
// Compile with LANES=2 TOP=16 BELOW=0
// Compile with LANES=32 TOP=0 BELOW=0
#include "sweeps.cuh"

namespace {

// Adds somewhat more than the smaller of the 1-norm and the Frobenius norm to the diagonal.
void make_definite(const Crew<LANES>& crew, int order) {
    Real squares = 0, widest = 0;
    const auto sizes = [&](int j) {
        Real sum = 0;
        crew.down_column(order, [&](int i) {
            sum += abs1(crew(i, j)), squares = plus_square(squares, crew(i, j));
        });
        return sum;
    };
    crew.sum_each_column(order, sizes, [&](int, Real sum) { widest = fmax(widest, sum); });
    widest = crew.largest(widest);
    const Real shift = fmax(Real(1.125) * fmin(widest, sqrt(crew.sum(squares))), Real(1));
    crew.for_each_row(order, [&](int i) { crew(i, i) += T(shift); });
}

// A lane's share of xᴴ (factor A) x, for x in column j.
Real rayleigh_share(const Crew<LANES>& crew, Index uplo, Member<T> a, Real factor, int j) {
    Real share = 0;
#pragma unroll 1
    for (int k = 0; k < a.cols; ++k) {
        const int first = uplo == UPPER ? 0 : k + 1, end = uplo == UPPER ? k : a.rows;
        const T *column = &a(first, k), *x = &crew(first, j);
        T sum = T(0);
        crew.down_column(end - first,
                         [&](int i) { sum = plus_product(sum, conj(x[i]), column[i] * factor); });
        share += 2 * re(sum * crew(k, j));
    }
    crew.down_column(a.rows,
                     [&](int i) { share += re(a(i, i)) * factor * squared_modulus(crew(i, j)); });
    return share;
}

}  // namespace

KERNEL __launch_bounds__(TOP ? 512 : 1024)
    eigenvalues(Index uplo, Batch<T> a, Index with_vectors, Batch<Real> values, Vector<int> infos,
                Layout layout, T* room) {
    const int order = a.rows.most;
    Crew<LANES> crew(layout, a.count, order, TOP ? nullptr : room);
    const Member<T> matrix = a[crew.is_present ? crew.member : 0];
    const Real largest = load_scaled(crew, layout, order, order, [&](int i, int j) {
        const bool is_stored = is_in(uplo, i, j);
        const T entry = is_stored ? matrix(i, j) : matrix(j, i);
        return i == j ? T(re(entry)) : conj_if(!is_stored, entry);
    });
    make_definite(crew, order);
    const bool is_solved =
        orthogonalize<TOP, BELOW>(crew, layout, order, order, largest <= LARGEST);
    normalize(crew, order, order);

    const Real factor = Scale(largest, HEADROOM).first;
    crew.sum_each_column(
        order, [&](int j) { return rayleigh_share(crew, uplo, matrix, factor, j); },
        [&](int j, Real value) {
            if (crew.lane == 0) crew.values[j] = value;
        });
    __syncthreads();
    crew.for_each_column(order, [&](int j) {
        const int place = is_solved ? rank_among(crew.values, order, j) : j;
        crew.down_column(with_vectors ? order : 0, [&](int i) {
            matrix(i, place) = is_solved ? crew(i, j) : T(not_a_number());
        });
        if (crew.lane != 0) return;
        values[crew.member](place, 0) = is_solved ? crew.values[j] / factor : not_a_number();
        if (j == 0) infos[crew.member] = !is_solved;
    });
}
