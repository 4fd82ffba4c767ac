// Cholesky factorization of members of order at most N, in registers. LANES lanes share out a
// member's rows. MOVERS lanes, no fewer, take it to shared memory and back in the order of its
// addresses. An upper triangle is factored as its transpose.
//
// Compile with N=3 LANES=1 MOVERS=4
// Compile with N=16 LANES=8 MOVERS=8
#include "async_copy.cuh"
#include "batch.cuh"
#include "cholesky_shared.cuh"

constexpr int ROWS = (N + LANES - 1) / LANES;
// An odd multiple of LANES, so that the members of a team lie in different banks.
constexpr int ROOM = ((N * (N + 1) / 2 + LANES - 1) / LANES | 1) * LANES;

// Where a column of a packed lower triangle would have its row 0.
constexpr unsigned column_start(unsigned j) { return j * (2 * N - 1 - j) / 2; }

// A member, in as few words as possible.
struct Place {
    T* first;
    unsigned order, ld;
};

// Calls move(exists, place in global memory, place in shared memory) for a group of MOVERS.
template <bool IS_UPPER, class Move>
void move_triangles(Place own, T* rooms, Move move) {
    constexpr unsigned COLUMN = N <= 2 ? N : N <= 4 ? 4 : N <= 8 ? 8 : 16;
    constexpr unsigned DOWN = COLUMN < MOVERS ? COLUMN : MOVERS, ACROSS = MOVERS / DOWN;
    const unsigned lane_i = threadIdx.x % DOWN, lane_j = threadIdx.x % MOVERS / DOWN;
#pragma unroll
    for (int member = 0; member < MOVERS / LANES; ++member) {
        const Place place = MOVERS == LANES ? own : shuffle<MOVERS>(own, member * LANES);
#pragma unroll
        for (unsigned left = 0; left < N; left += ACROSS) {
            const unsigned j = left + lane_j;
            T* const column = columns_on(place.first + lane_i, j, place.ld);
#pragma unroll
            for (unsigned top = 0; top < N; top += DOWN) {
                if (IS_UPPER ? top >= left + ACROSS : top + DOWN <= left) continue;
                const unsigned row = IS_UPPER ? j : top + lane_i, col = IS_UPPER ? top + lane_i : j;
                move(col <= row && row < place.order, column + top,
                     rooms + (column_start(col) + row) + member * ROOM);
            }
        }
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
    const int lane = threadIdx.x % LANES;
    T* const own = triangle + lane;
    T rows[ROWS][N];
#pragma unroll
    for (int r = 0; r < ROWS; ++r)
#pragma unroll
        for (int j = 0; j < N && j < (r + 1) * LANES; ++j) {
            const int i = r * LANES + lane;
            rows[r][j] = j <= i && i < order ? own[column_start(j) + r * LANES] : T(0);
        }

#pragma unroll
    for (int k = 0; k < N; ++k) {
        const Real pivot = shuffle<LANES>(re(rows[k / LANES][k]), k % LANES);
        const Real scale = k + 1 < N ? column_scale(k < order ? pivot : Real(1)) : 0;
#pragma unroll
        for (int r = k / LANES; r < ROWS; ++r) {
            const int i = r * LANES + lane;
            const T unscaled = rows[r][k];
            rows[r][k] = unscaled * scale;
            if (k <= i && i < N) own[column_start(k) + r * LANES] = i == k ? unscaled : rows[r][k];
        }
        if (LANES > 1) team_sync();
#pragma unroll
        for (int j = k + 1; j < N; ++j) {
            const T weight = triangle[column_start(k) + j];
#pragma unroll
            for (int r = j / LANES; r < ROWS; ++r) subtract_product(rows[r][j], rows[r][k], weight);
        }
    }

    Failure failure;
#pragma unroll
    for (int r = 0; r < ROWS; ++r) {
        const int i = r * LANES + lane;
        if (i >= order) break;
        T& diagonal = triangle[column_start(i) + i];
        diagonal = T(failure.root(re(diagonal), i));
    }
    return failure.info<LANES>();
}

KERNEL __launch_bounds__(256) factor_tiny(Index uplo, Batch<T> a, int* infos, Index earlier) {
    const Index member = (Index(blockIdx.x) * blockDim.x + threadIdx.x) / LANES;
    Place own = {nullptr, 0, 0};
    if (member < a.count) {
        const Member<T> matrix = a[member];
        own = {matrix.first, unsigned(matrix.rows), unsigned(matrix.ld)};
    }
    T* const rooms = dynamic_shared<T>() + threadIdx.x / MOVERS * (MOVERS / LANES * ROOM);
    const auto move_all = [&](auto move) {
        if (uplo == UPPER) move_triangles<true>(own, rooms, move);
        else move_triangles<false>(own, rooms, move);
    };
    move_all([](bool exists, T* far, T* near) { start_copy_if(exists, near, far); });
    close_copy_group();
    wait_for_copies();
    team_sync();
    const int info = factor_triangle(rooms + threadIdx.x % MOVERS / LANES * ROOM, own.order);
    team_sync();
    move_all([](bool exists, T* far, T* near) {
        if (exists) *far = *near;
    });
    if (member < a.count && threadIdx.x % LANES == 0) report_info(infos[member], info, earlier);
}
