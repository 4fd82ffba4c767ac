// The QR factorization of a strip of 8 columns in tiles, and the triangular factor of its
// reflectors.
#include "matrix_unit.cuh"
#include "reflection.cuh"
#include "tiles.cuh"

typedef Reflection<Wide> WideStep;

// Sums x, and also y, over the four lanes of a column.
inline void sum_down(double& x, double& y) {
#if __CUDA_ARCH__ >= 800
    double xs[2] = {}, ys[2] = {};
    multiply_16x8x4(xs, ys, x, y, 1.0);
    x = xs[0], y = ys[0];
#else
    x = group_sum<4>(x), y = group_sum<4>(y);
#endif
}

inline void sum_down(Complex<double>& x, Complex<double>& y) {
    sum_down(x.re, x.im);
    sum_down(y.re, y.im);
}

// What a step needs to know of the lane's column, and of the pivot column.
struct Sums {
    Wide dot, first, alpha;
    double squares;
};

template <int TEAMS, int SLOTS>
struct StripMemory {
    // Each team's rows of the pivot column. The diagonal tile's come last.
    Pair<Wide> pivot[TEAMS][SLOTS + 1][4];
    // Two sets are used in turn, which saves a barrier.
    alignas(16) Wide dots[2][TILE][TEAMS], firsts[2][TILE];
    // Entry [j][k] is -tau(j) v(k)ᴴ v(j) for k < j, conjugated.
    alignas(16) Wide couplings[TILE][TILE];
};

template <int TEAMS, int SLOTS>
struct Strip {
    const Tiling<TEAMS>& tiling;
    StripMemory<TEAMS, SLOTS>& memory;
    // The tiles below the diagonal, and then 0s.
    Pair<Wide> (&tiles)[SLOTS];
    const int index;

    // It is 0 in the teams that do not hold it, where `row` is beyond any tile.
    Pair<Wide> diagonal = {};
    int row = 2 * TILE, turn = 0;
    // Of the lane's column. Its vector is scaled by `factor` only at the end.
    Wide tau = Wide(0), factor = Wide(0);
    double beta = 0;

    // Completes a lane's sums. `first` is 0 in the lanes that do not hold row j.
    Sums gather(Wide dot, Wide first, int j) {
        const int g = own_column(), t = own_row() / 2;
        sum_down(dot, first);
        if (TEAMS == 1) return {dot, first, shuffle(first, 4 * j), shuffle(real_part(dot), 4 * j)};
        turn ^= 1;
        auto& dots = memory.dots[turn];
        if (t == 0) dots[g][tiling.team] = dot;
        if (row == 0) memory.firsts[turn][g] = first;
        __syncthreads();
        constexpr int SHARERS = TEAMS > 4 ? 4 : 1, EACH = TEAMS / SHARERS;
        const int from = t % SHARERS * EACH;
        dot = dots[g][from];
        Wide squares = dots[j][from];
#pragma unroll
        for (int k = 1; k < EACH; ++k) dot += dots[g][from + k], squares += dots[j][from + k];
        if (SHARERS > 1) sum_down(dot, squares);
        return {dot, memory.firsts[turn][g], memory.firsts[turn][j], real_part(squares)};
    }

    // Multiplies the pivot column j, which it leaves in x, with every column. Only USED slots are
    // not 0.
    template <int USED>
    Sums multiply(int j, Pair<Wide> (&x)[USED + 1]) {
        const int t = own_row() / 2;
        auto& pivot = memory.pivot[tiling.team];
        team_sync();
        if (own_column() == j) {
#pragma unroll
            for (int s = 0; s < USED; ++s) pivot[s][t] = tiles[s];
            pivot[USED][t] = {
                {row > j ? diagonal.of[0] : Wide(0), row + 1 > j ? diagonal.of[1] : Wide(0)}};
        }
        team_sync();
        Wide dots[2] = {};
#pragma unroll
        for (int s = 0; s <= USED; ++s) {
            x[s] = pivot[s][t];
            const Pair<Wide> y = s < USED ? tiles[s < USED ? s : 0] : diagonal;
#pragma unroll
            for (int e = 0; e < 2; ++e)
                dots[e] = plus_product(dots[e], conjugate(x[s].of[e]), y.of[e]);
        }
        const Wide first = row == j ? diagonal.of[0] : row + 1 == j ? diagonal.of[1] : Wide(0);
        return gather(dots[0] + dots[1], first, j);
    }

    // Applies reflector j. The pivot column is read again unless there are registers to keep it.
    template <int USED, bool KEEPS_PIVOT>
    void update(int j, const WideStep& step, Wide product, Pair<Wide> (&x)[USED + 1]) {
        const int g = own_column(), t = own_row() / 2;
        const Wide change = step.change(product), weight = change * step.over_head;
        if (!KEEPS_PIVOT) team_sync();
        if (g > j) {
#pragma unroll
            for (int e = 0; e < 2; ++e)
                diagonal.of[e] =
                    plus_product(diagonal.of[e], row + e == j ? step.head : x[USED].of[e], weight);
#pragma unroll
            for (int s = 0; s < USED; ++s) {
                if (!KEEPS_PIVOT) x[s] = memory.pivot[tiling.team][s][t];
#pragma unroll
                for (int e = 0; e < 2; ++e)
                    tiles[s].of[e] = plus_product(tiles[s].of[e], x[s].of[e], weight);
            }
        }
        if (tiling.team == 0 && t == 0) memory.couplings[j][g] = change * factor;
        if (g == j) tau = step.tau(), factor = step.over_head, beta = step.beta;
    }

    // Takes the steps from j on, and returns the first whose numbers are too large or too small.
    // Of a few sizes of code, it chooses the least that has `used` slots.
    template <int USED, bool KEEPS_PIVOT>
    int reflect_quickly(int j, int steps, int used) {
        constexpr int FEWER = USED - (SLOTS + 3) / 4;
        if constexpr (FEWER >= 0)
            if (used <= FEWER) return reflect_quickly<FEWER, KEEPS_PIVOT>(j, steps, used);
        const int column = tiling.has_column(index) ? own_column() : 0;
#pragma unroll 1
        for (; j < steps; ++j) {
            Pair<Wide> x[USED + 1];
            const Sums sums = multiply<USED>(j, x);
            const WideStep step = WideStep::of(sums.alpha, sums.squares);
            const Wide product = step.product(sums.first, sums.dot);
            // Every team has the same sums, and so decides alike.
            if (team_ballot(!step.is_moderate | ((column > j) & !WideStep::is_safe(product))))
                break;
            update<USED, KEEPS_PIVOT>(j, step, product, x);
        }
        return j;
    }

    // Takes step j with the pivot column's size brought near 1.
    template <int USED>
    void reflect_with_scaling(int j) {
        const bool is_pivot = own_column() == j;
        Extent extent = {};
#pragma unroll
        for (int e = 0; e < 2; ++e) {
            if (row + e >= j) extent.add(diagonal.of[e], row + e == j);
#pragma unroll
            for (int s = 0; s < USED; ++s) extent.add(tiles[s].of[e], false);
        }
        extent = block_reduce(is_pivot ? extent : Extent(), Extent(), Extent::joined);
        const double scale = is_pivot && extent.needs_reflector() ? extent.normalizer<double>() : 1;
#pragma unroll
        for (int e = 0; e < 2; ++e) {
            if (row + e >= j) diagonal.of[e] = diagonal.of[e] * scale;
#pragma unroll
            for (int s = 0; s < USED; ++s) tiles[s].of[e] = tiles[s].of[e] * scale;
        }
        Pair<Wide> x[USED + 1];
        const Sums sums = multiply<USED>(j, x);
        WideStep step = extent.needs_reflector() ? WideStep::of(sums.alpha, sums.squares)
                                                 : WideStep::identity(sums.alpha);
        step.beta /= scale;
        update<USED, false>(j, step, step.product(sums.first, sums.dot), x);
    }

    // Afterwards the slots from the diagonal down hold what LAPACK stores, and the rest are lost.
    template <bool KEEPS_PIVOT>
    void factor_tiles() {
        const int below = tiling.slots_from(index + 1), g = own_column();
        const bool has_diagonal = tiling.holds(index);
        if (has_diagonal) row = own_row();
#pragma unroll
        for (int s = 0; s < SLOTS; ++s) {
            if (s == below && has_diagonal) diagonal = tiles[s];
            if (s >= below) tiles[s] = {};
        }
        const int steps = step_count();
        // The same code for all teams, as they meet at its barriers.
        constexpr int MOST = SLOTS - (TEAMS == 1);
        const int used = (tiling.last_tile - index + TEAMS - 1) / TEAMS;
#pragma unroll 1
        for (int j = 0; (j = reflect_quickly<MOST, KEEPS_PIVOT>(j, steps, used)) < steps; ++j)
            reflect_with_scaling<MOST>(j);
#pragma unroll
        for (int e = 0; e < 2; ++e) {
            if (row + e > g) diagonal.of[e] = diagonal.of[e] * factor;
            if (row + e == g && g < steps) diagonal.of[e] = Wide(beta);
#pragma unroll
            for (int s = 0; s < SLOTS; ++s)
                tiles[s].of[e] = s == below ? diagonal.of[e] : tiles[s].of[e] * factor;
        }
    }

    // A real reflector of one entry is the identity.
    int step_count() const {
        return min(min(tiling.a.rows - !IS_COMPLEX, tiling.a.cols) - index * TILE, TILE);
    }

    // The first team writes -conj(T), column by column. Each column of lanes finds one row.
    void write_triangle(Wide* triangle) const {
        const int r = own_column(), steps = step_count();
        Wide entries[TILE];
        team_sync();
#pragma unroll
        for (int j = 0; j < TILE; ++j) {
            Wide sum = r == j ? -conjugate(tau) : Wide(0);
#pragma unroll
            for (int k = 0; k < j; ++k) sum = plus_product(sum, entries[k], memory.couplings[j][k]);
            entries[j] = j < steps ? sum : Wide(0);
            if (own_row() == 0) triangle[r + j * TILE] = entries[j];
        }
    }
};
