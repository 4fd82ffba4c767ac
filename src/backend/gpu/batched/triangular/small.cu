// Solves and products with a triangle of order at most N. Each of N lanes keeps a right-hand side
// in registers, and the triangle is broadcast to them from shared memory.
// Compile with N=4 THREADS=128 SOLVES=1
// Compile with N=16 THREADS=64 SOLVES=0
#include "lower_system.cuh"

// The triangle's columns are read 16 bytes at a time.
constexpr int L_PITCH = N + 16 / sizeof(T), X_PITCH = N + 1;

struct alignas(16) Tiles {
    T l[N * L_PITCH], x[N * X_PITCH];
    Divisor<> divisors[N];
};

void substitute(const Tiles& tiles, T (&x)[N]) {
#pragma unroll
    for (int k = 0; k < N; ++k) {
        x[k] = tiles.divisors[k].divide(x[k]);
#pragma unroll
        for (int i = k + 1; i < N; ++i) x[i] -= tiles.l[i + k * L_PITCH] * x[k];
    }
}

void multiply(const Tiles& tiles, bool is_unit, T (&x)[N]) {
#pragma unroll
    for (int k = N - 1; k >= 0; --k) {
#pragma unroll
        for (int i = k + 1; i < N; ++i) x[i] += tiles.l[i + k * L_PITCH] * x[k];
        if (!is_unit) x[k] *= tiles.l[k + k * L_PITCH];
    }
}

// A member has `chunks` groups of N right-hand sides.
KERNEL __launch_bounds__(THREADS)
    apply(Orientation how, T alpha, Batch<T> as, Batch<T> bs, Index chunks) {
    constexpr int GROUPS = THREADS / N;
    __shared__ Tiles of_group[GROUPS];
    const int group = threadIdx.x / N, lane = threadIdx.x % N;
    Tiles& tiles = of_group[group];
    for (Index first = Index(blockIdx.x) * GROUPS; first < bs.count * chunks;
         first += Index(gridDim.x) * GROUPS) {
        const Index item = first + group, member = chunks == 1 ? item : item / chunks;
        const LowerSystem system(how, as, bs, member, (item - member * chunks) * N);
        if (!team_ballot(system.order > 0)) continue;
        const TileWalk<N, X_PITCH> walk(system.x, how.b_by_rows);
        start_loading_triangle<N, L_PITCH>(tiles.l, how, system.l, 0, 0);
        walk.start_loading(tiles.x);
        finish_loading();
        // Either way of walking gives a lane its own diagonal entry.
        const bool has_diagonal = !how.is_unit && lane < system.order;
        if (SOLVES)
            tiles.divisors[lane] =
                Divisor<>::of(has_diagonal ? tiles.l[lane + lane * L_PITCH] : T(1));
        team_sync();

        T x[N], *column = tiles.x + lane * X_PITCH;
#pragma unroll
        for (int i = 0; i < N; ++i) x[i] = right_hand_side(how, alpha, column[i]);
        if (SOLVES) substitute(tiles, x);
        else multiply(tiles, how.is_unit, x);
#pragma unroll
        for (int i = 0; i < N; ++i) column[i] = conj_if(how.is_conjugated, x[i]);
        team_sync();
        walk.store(tiles.x);
        team_sync();
    }
}
