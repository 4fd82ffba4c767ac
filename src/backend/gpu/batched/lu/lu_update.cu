// Does to further columns what factoring a panel did to its own, in one pass: the interchanges, the
// triangular solve and the update. A block keeps a strip of COLUMNS columns in the accumulators of
// the tensor cores, in double precision whatever T is. Each of its at most 16 teams has TILES
// tiles of 16 rows. A step solves for one tile, which then updates those below it.
//
// Compile with COLUMNS=16 TILES=2
#include "async_copy.cuh"
#include "matrix_unit.cuh"
#include "pivot.cuh"

#if PRECISION >= 2
typedef Complex<double> Wide;
#else
typedef double Wide;
#endif

constexpr int TILE = 16, ACROSS = COLUMNS / 8;
// Spreads the lanes' reads over the banks.
constexpr int PITCH = COLUMNS + (IS_COMPLEX ? 2 : 4);

// By the half of the rows, the group of 8 columns, and the lane's two columns in it.
typedef Wide Sums[2][ACROSS][2];
// By the group of 4 columns and the half of the rows.
typedef T Multipliers[TILE / 4][2];
// Holds the negative of the solution.
typedef Wide Solved[TILE][PITCH];

struct alignas(16) Triangle {
    T columns[TILE][TILE];
};

// Calls visit(sum, row, column) for the lane's part of a tile.
template <class Visit>
void for_each_sum(Sums& sums, Visit visit) {
#pragma unroll
    for (int half = 0; half < 2; ++half)
#pragma unroll
        for (int j = 0; j < 2 * ACROSS; ++j)
            visit(sums[half][j / 2][j % 2], half * 8 + team_lane() / 4,
                  j / 2 * 8 + team_lane() % 4 * 2 + j % 2);
}

// Calls visit(sum, entry, exists) for the lane's part of a tile, which is in these two rows.
template <class Visit>
void for_each_entry_of(Member<T> strip, const int (&rows)[2], Sums& sums, Visit visit) {
    const int left = team_lane() % 4 * 2;
#pragma unroll
    for (int half = 0; half < 2; ++half) {
        const Row row(strip, rows[half], left);
        const int cols = rows[half] < strip.rows ? strip.cols - left : 0;
#pragma unroll
        for (int j = 0; j < 2 * ACROSS; ++j) {
            const int across = j / 2 * 8 + j % 2;
            visit(sums[half][j / 2][j % 2], row[across], across < cols);
        }
    }
}

// Substitution, a column to a lane.
inline void solve(Sums& sums, const Triangle& lower, Solved& solved) {
    for_each_sum(sums, [&](Wide& sum, int i, int j) { solved[i][j] = -sum; });
    team_sync();
    if (const int j = team_lane(); j < COLUMNS) {
        Wide x[TILE];
#pragma unroll
        for (int i = 0; i < TILE; ++i) x[i] = solved[i][j];
#pragma unroll
        for (int k = 0; k < TILE; ++k) {
            if (k > 0) solved[k][j] = x[k];
#pragma unroll
            for (int i = k + 1; i < TILE; ++i)
                x[i] = less_product(x[i], Wide(lower.columns[k][i]), x[k]);
        }
    }
    team_sync();
    for_each_sum(sums, [&](Wide& sum, int i, int j) { sum = -solved[i][j]; });
}

inline void update(Sums& sums, const Multipliers& multipliers, const Solved& solved) {
#pragma unroll
    for (int k = 0; k < TILE / 4; ++k) {
        const Wide upper = Wide(multipliers[k][0]), lower = Wide(multipliers[k][1]);
#pragma unroll
        for (int j = 0; j < ACROSS; ++j)
            multiply_16x8x4(sums[0][j], sums[1][j], upper, lower,
                            solved[4 * k + team_lane() % 4][8 * j + team_lane() / 4]);
    }
}

// Rows that do not exist repeat the last, since nothing is kept of them.
inline void fetch(Multipliers& multipliers, Member<T> panel, int top, int left) {
    const int i = top + team_lane() / 4, j = left + team_lane() % 4;
#pragma unroll
    for (int half = 0; half < 2; ++half) {
        const Row row(panel, min(i + 8 * half, panel.rows - 1), j);
#pragma unroll
        for (int k = 0; k < TILE / 4; ++k)
            multipliers[k][half] = j + 4 * k < panel.cols ? row[4 * k] : T(0);
    }
}

struct alignas(16) Partners {
    int rows[4];
};

// The row that the interchanges bring to row i. No step's partner is above it.
inline int source_of(int i, const int* partners, int steps) {
    int source = i < steps ? partners[i] : i;
    int step = min(i, steps);
#pragma unroll 1
    while (step % 4 != 0)
        if (partners[--step] == source) source = step;
#pragma unroll 4
    for (step -= 4; step >= 0; step -= 4) {
        const Partners four = *reinterpret_cast<const Partners*>(partners + step);
#pragma unroll
        for (int k = 3; k >= 0; --k)
            if (four.rows[k] == source) source = step + k;
    }
    return source;
}

inline Member<T> own_strip(const Batch<T>& batch, unsigned strips) {
    const Member<T> all = batch[blockIdx.x / strips];
    const int left = blockIdx.x % strips * COLUMNS;
    return {&all(0, left), all.rows, min(all.cols - left, COLUMNS), all.ld};
}

// Dynamic shared memory has a Triangle and TILE ints for every TILE columns of the panel.
KERNEL BOUNDS(16 * TEAM, 1)
    update_strips(Batch<T> panels, Batch<int> pivots, Index offset, Batch<T> batch, Index strips) {
    __shared__ __align__(16) Solved solved[2];
    const unsigned member = blockIdx.x / unsigned(strips);
    const Member<T> strip = own_strip(batch, strips);
    Member<T> panel = panels[member];
    panel.cols = min(panel.cols, panel.rows);
    if (strip.cols <= 0 || panel.cols == 0) return;
    const int steps = (panel.cols + TILE - 1) / TILE;
    // The shuffle tells the compiler that a team branches as one.
    const int team = shuffle(int(threadIdx.x / TEAM), 0), teams = blockDim.x / TEAM;
    Triangle* const triangles = dynamic_shared<Triangle>();
    int* const partners = reinterpret_cast<int*>(triangles + steps);

    const int swaps = pivots.count == 0 ? 0 : panel.cols;
#pragma unroll 1
    for (int k = threadIdx.x; k < swaps; k += blockDim.x)
        partners[k] = pivots[member].first[k] - 1 - int(offset);
    for (int at = threadIdx.x; at < steps * TILE * TILE; at += blockDim.x) {
        const int j = at / TILE, i = j / TILE * TILE + at % TILE;
        const bool exists = j < i && i < panel.rows && j < panel.cols;
        start_copy(&triangles[j / TILE].columns[j % TILE][i % TILE],
                   exists ? &panel(i, j) : panel.first, exists);
    }
    close_copy_group();
    // The team's first tile below a step's.
    const auto first_below = [=](int step) {
        int tile = team;
#pragma unroll
        for (int t = 1; t < TILES; ++t) tile += tile <= step ? teams : 0;
        return tile;
    };
    Multipliers multipliers;
    fetch(multipliers, panel, first_below(0) * TILE, 0);
    __syncthreads();

    Sums sums[TILES];
#pragma unroll
    for (int t = 0; t < TILES; t += 2) {
        // A lane traces one row of two tiles.
        const int traced = (team + (t + team_lane() / TILE) * teams) * TILE + team_lane() % TILE;
        const int source = source_of(traced, partners, swaps);
#pragma unroll
        for (int other = 0; other < 2 && t + other < TILES; ++other) {
            const int sources[2] = {shuffle(source, other * TILE + team_lane() / 4),
                                    shuffle(source, other * TILE + 8 + team_lane() / 4)};
            for_each_entry_of(
                strip, sources, sums[t + other],
                [](Wide& sum, T& entry, bool exists) { sum = Wide(exists ? entry : T(0)); });
        }
    }
    wait_for_copies();
    __syncthreads();

    // The next tile is solved for as soon as it is up to date, while other teams still update.
    if (team == 0) solve(sums[0], triangles[0], solved[0]);
#pragma unroll 1
    for (int step = 0; step < steps; ++step) {
        __syncthreads();
#pragma unroll
        for (int t = 0; t < TILES; ++t) {
            const int tile = team + t * teams, next = step + 1;
            if (tile < next || tile * TILE >= panel.rows) continue;
            update(sums[t], multipliers, solved[step & 1]);
            const bool is_last = t + 1 == TILES || (tile + teams) * TILE >= panel.rows;
            fetch(multipliers, panel, (is_last ? first_below(next) : tile + teams) * TILE,
                  (step + is_last) * TILE);
            if (tile == next && next < steps) solve(sums[t], triangles[tile], solved[next & 1]);
        }
    }

    // Looking the strip up again spares the loop some registers.
    const Member<T> target = own_strip(batch, strips);
#pragma unroll
    for (int t = 0; t < TILES; ++t) {
        const int top = (team + t * teams) * TILE + team_lane() / 4, rows[2] = {top, top + 8};
        for_each_entry_of(target, rows, sums[t], [](Wide& sum, T& entry, bool exists) {
            if (exists) entry = T(sum);
        });
    }
}
