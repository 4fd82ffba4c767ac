// Cholesky factorization of members of order at most N, with a row in each lane's registers. The
// triangle passes through shared memory, where an upper one becomes its transpose.
//
// Compile with N=3
// Compile with N=16
#include "async_copy.cuh"
#include "batch.cuh"
#include "cholesky_shared.cuh"

constexpr int THREADS = 128, LANES = N <= 2 ? N : N <= 4 ? 4 : N <= 8 ? 8 : 16;
// An odd multiple of LANES, so that the members of a team lie in different banks.
constexpr int ROOM = ((N * (N + 1) / 2 + LANES - 1) / LANES | 1) * LANES;

inline int own_row() { return threadIdx.x % LANES; }

// Where a column of a packed lower triangle would have its row 0.
constexpr unsigned column_start(unsigned j) { return j * (2 * N - 1 - j) / 2; }

// Calls move(exists, place in the member, place in the packed triangle) along the lane's row.
template <bool IS_UPPER, class Move>
void move_row(Member<T> a, T* triangle, Move move) {
    const int i = own_row();
#pragma unroll
    for (int j = 0; j < N; ++j) {
        const int row = IS_UPPER ? j : i, col = IS_UPPER ? i : j;
        move(col <= row && row < a.rows, columns_on(a.first + i, j, a.ld),
             triangle + column_start(col) + row);
    }
}

// c -= a conj(b), in fused operations only.
inline void subtract_product(T& c, T a, T b) {
    if (IS_COMPLEX)
        c = from_parts(re(c) - re(a) * re(b) - im(a) * im(b),
                       im(c) - im(a) * re(b) + re(a) * im(b));
    else c -= a * b;
}

// Factors a packed triangle in shared memory, and returns LAPACK's info.
inline int factor_triangle(T* triangle, int order) {
    const int i = own_row();
    T row[N];
#pragma unroll
    for (int j = 0; j < N; ++j) row[j] = j <= i && i < order ? triangle[column_start(j) + i] : T(0);

    Real own_pivot = 1;
#pragma unroll
    for (int k = 0; k < N; ++k) {
        if (i == k && k < order) own_pivot = re(row[k]);
        if (k + 1 == N) break;
        const T entry = row[k] * column_scale(shuffle<LANES>(own_pivot, k));
        if (k < i && i < N) triangle[column_start(k) + i] = entry;
        team_sync();
#pragma unroll
        for (int j = k + 1; j < N; ++j)
            subtract_product(row[j], entry, triangle[column_start(k) + j]);
    }
    Failure failure;
    if (i < order) triangle[column_start(i) + i] = T(failure.root(own_pivot, i));
    return failure.info<LANES>();
}

KERNEL __launch_bounds__(THREADS)
    factor_tiny(Index uplo, Batch<T> batch, int* infos, Index earlier) {
    __shared__ __align__(16) T rooms[THREADS / LANES][ROOM];
    T* const triangle = rooms[threadIdx.x / LANES];
    const Index member = (Index(blockIdx.x) * THREADS + threadIdx.x) / LANES;
    const Member<T> a = member < batch.count ? batch[member] : Member<T>{};
    const auto move_triangle = [&](auto move) {
        if (uplo == UPPER) move_row<true>(a, triangle, move);
        else move_row<false>(a, triangle, move);
    };
    move_triangle([](bool exists, T* far, T* near) { start_copy_if(exists, near, far); });
    close_copy_group();
    wait_for_copies();
    team_sync();
    const int info = factor_triangle(triangle, a.rows);
    team_sync();
    move_triangle([](bool exists, T* far, T* near) {
        if (exists) *far = *near;
    });
    if (member < batch.count && own_row() == 0) report_info(infos[member], info, earlier);
}
