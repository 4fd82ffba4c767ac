// Left-looking Cholesky factorization of members of any order, a block for each, on the tensor
// cores. A panel is PANEL tiles of 8 x 8 wide. One team factors its diagonal block, while the
// others update chunks of CHUNK tiles' height below it; each then solves its chunks by
// substitution. With CHUNK = 0, no member is larger than a panel. An upper triangle is factored as
// its transpose.
//
// A lane holds the columns lane % 4 and lane % 4 + 4 of one row of each tile. With the rows in the
// matching order, a product's result is also laid out as either operand of the next, so the only
// exchange between lanes is that of the pivots.
//
// Compile with IS_UPPER=0 PANEL=2 CHUNK=2 DEPTH=2 THREADS=512
// Compile with IS_UPPER=1 PANEL=2 CHUNK=0 DEPTH=1 THREADS=1024
#include "batch.cuh"
#include "cholesky_shared.cuh"
#include "matrix_unit.cuh"

// Single precision is widened for the tensor cores.
#if PRECISION >= 2
typedef Complex<double> Work;
inline double real_part(Work x) { return x.re; }
inline Work conjugate(Work x) { return {x.re, -x.im}; }
#else
typedef double Work;
inline double real_part(Work x) { return x; }
inline Work conjugate(Work x) { return x; }
#endif

constexpr int TILE = 8, HALF = 4, WIDTH = PANEL * TILE;
// The columns by which a request to the L2 cache precedes the load.
constexpr int AHEAD = 24;

inline int lane_row() { return team_lane() / 8 + team_lane() / 4 % 2 * HALF; }
inline int lane_col() { return team_lane() % HALF; }
constexpr int lane_of_pivot(int k) { return k % HALF * 9 + k / HALF * 4; }

// A window on the lower triangle, from the calling lane's place in its first tile.
struct Window {
    T* origin;
    unsigned ld;
    // Counted from the lane's own.
    int rows;

    T* at(unsigned i, unsigned j) const {
        return IS_UPPER ? columns_on(origin, i, ld) + j : columns_on(origin, j, ld) + i;
    }
    Window from(int i, int j) const { return {at(i, j), ld, rows - i}; }
    bool has_tile(int i) const { return i * TILE < rows; }
};

// A panel's diagonal block, as the chunks below it need it.
struct Divisor {
    // Tile (i, j) is at i (i + 1) / 2 + j. The diagonal is left out.
    Work parts[PANEL * (PANEL + 1) / 2][2][TEAM];
    double scales[PANEL][2][HALF];
    int info;
};

// The tiles of a panel from row `top` on: ROWS of them in each column, or a diagonal block.
template <int ROWS, bool IS_DIAGONAL>
struct Tiles {
    Work entries[PANEL][ROWS][2];

    static constexpr int first_row(int j) { return IS_DIAGONAL ? j : 0; }

    static bool is_stored(Window a, int i, int j, int half) {
        const bool is_above = IS_DIAGONAL && i == j && lane_row() < lane_col() + half * HALF;
        return !is_above && a.has_tile(i);
    }

    // Past its end, the matrix goes on as the identity.
    void load(Window a) {
#pragma unroll
        for (int j = 0; j < PANEL; ++j)
#pragma unroll
            for (int half = 0; half < 2; ++half)
#pragma unroll
                for (int i = first_row(j); i < ROWS; ++i) {
                    const bool is_pivot =
                        IS_DIAGONAL && i == j && lane_row() == lane_col() + half * HALF;
                    const T* const source = a.at(i * TILE, j * TILE + half * HALF);
                    entries[j][i][half] = Work(is_stored(a, i, j, half) ? *source : T(is_pivot));
                }
    }

    void store_column(Window a, int j) const {
#pragma unroll
        for (int half = 0; half < 2; ++half)
#pragma unroll
            for (int i = first_row(j); i < ROWS; ++i) {
                T* const target = a.at(i * TILE, j * TILE + half * HALF);
                if (is_stored(a, i, j, half)) *target = T(entries[j][i][half]);
            }
    }

    // Subtracts from tile column j four columns times the adjoint of their part in its diagonal
    // tile.
    void subtract(int j, const Work (&columns)[ROWS], Work part) {
        const Work weight = -conjugate(part);
#pragma unroll
        for (int i = ROWS - 1; i >= first_row(j); i -= 2)
            if (i == first_row(j)) multiply_8x8x4(entries[j][i], columns[i], weight);
            else
                multiply_16x8x4(entries[j][i - 1], entries[j][i], columns[i - 1], columns[i],
                                weight);
    }

    // Four columns of the factor: these tiles' rows, and the diagonal block's.
    struct Operands {
        T own[ROWS] = {}, diagonal[PANEL] = {};

        void load(Window own_rows, Window diagonal_rows, int k, bool exists) {
#pragma unroll
            for (int i = 0; i < ROWS; ++i) {
                const T* const source = own_rows.at(i * TILE, k);
                if (exists && own_rows.has_tile(i)) own[i] = *source;
            }
#pragma unroll
            for (int j = 0; j < PANEL; ++j) {
                const T* const source = diagonal_rows.at(j * TILE, k);
                if (exists && !IS_DIAGONAL) diagonal[j] = *source;
            }
        }
    };

    // Asks the L2 cache for these tiles' rows of four columns.
    static void prefetch(Window own_rows, int k) {
#ifdef __CUDA_ARCH__
        const int row = (IS_UPPER ? lane_col() : team_lane() / HALF) % ROWS * TILE;
        const T* const entry = own_rows.at(row, k);
        if (row < own_rows.rows) asm volatile("prefetch.global.L2 [%0];" ::"l"(entry));
#endif
    }

    // Subtracts what the first `left` columns contribute. DEPTH loads are under way at any time.
    void update(Window own_rows, Window diagonal_rows, int left) {
        if (left == 0) return;
        Operands ring[DEPTH];
#pragma unroll
        for (int stage = 0; stage < DEPTH; ++stage)
            ring[stage].load(own_rows, diagonal_rows, stage * HALF, true);
#pragma unroll
        for (int k = DEPTH * HALF; k < DEPTH * HALF + AHEAD; k += HALF)
            if (k < left) prefetch(own_rows, k);
#pragma unroll 1
        for (int unread = left - DEPTH * HALF; unread >= 0; unread -= DEPTH * HALF) {
            own_rows = own_rows.from(0, DEPTH * HALF);
            diagonal_rows = diagonal_rows.from(0, DEPTH * HALF);
#pragma unroll
            for (int stage = 0; stage < DEPTH; ++stage) {
                Operands& operands = ring[stage];
                Work columns[ROWS];
#pragma unroll
                for (int i = 0; i < ROWS; ++i) columns[i] = Work(operands.own[i]);
#pragma unroll
                for (int j = 0; j < PANEL; ++j)
                    subtract(j, columns,
                             IS_DIAGONAL ? columns[j % ROWS] : Work(operands.diagonal[j]));
                operands.load(own_rows, diagonal_rows, stage * HALF, unread > 0);
                if (AHEAD < unread) prefetch(own_rows, AHEAD + stage * HALF);
            }
        }
    }

    // One step of substitution in tile column j. `scale` is that of column k in the lanes that hold
    // it, and otherwise 0. `part` is the diagonal tile's, and 0 from the diagonal up.
    void eliminate(int j, int k, double scale, Work part) {
        Work column[ROWS];
#pragma unroll
        for (int i = first_row(j); i < ROWS; ++i)
            column[i] = IS_DIAGONAL && i == j ? part : entries[j][i][k / HALF] * scale;
        subtract(j, column, part);
    }

    // Scales tile column j, and subtracts it from each later one, given part(later, half).
    template <class Part>
    void finish_column(int j, const double (&scales)[2], Part part) {
#pragma unroll
        for (int half = 0; half < 2; ++half) {
            Work columns[ROWS];
#pragma unroll
            for (int i = first_row(j); i < ROWS; ++i)
                columns[i] = entries[j][i][half] = entries[j][i][half] * scales[half];
#pragma unroll
            for (int later = j + 1; later < PANEL; ++later)
                subtract(later, columns, part(later, half));
        }
    }
};

// Returns LAPACK's info. `divisor` is filled only if there are rows below the block.
inline int factor_diagonal_block(Window a, int order, int left, Divisor& divisor) {
    const Window corner = a.from(left, left);
    Tiles<PANEL, true> block;
    block.load(corner);
    if (CHUNK > 0) block.update(a.from(left, 0), a, left);
    Failure failure;
#pragma unroll
    for (int j = 0; j < PANEL; ++j) {
        if (left + j * TILE >= order) break;
        Work(&tile)[2] = block.entries[j][j];
        double scales[2] = {};
#pragma unroll
        for (int k = 0; k < TILE; ++k) {
            const bool holds_column = lane_col() == k % HALF;
            const double pivot = shuffle(real_part(tile[k / HALF]), lane_of_pivot(k));
            const double scale = column_scale(pivot, holds_column);
            scales[k / HALF] = k % HALF == 0 ? scale : scales[k / HALF] + scale;
            // Chosen and not multiplied by 0: a NaN must not reach the rows before its own.
            const Work part = holds_column && lane_row() > k ? tile[k / HALF] * scale : Work(0);
            if (k + 1 < TILE) block.eliminate(j, k, scale, part);
        }
        const bool holds_pivot = lane_row() % HALF == lane_col();
        const double pivot = real_part(lane_row() < HALF ? tile[0] : tile[1]);
        const double root =
            failure.root(holds_pivot ? pivot : double(1), left + j * TILE + lane_row());
        const auto part = [&](int i, int half) { return block.entries[j][i][half]; };
        block.finish_column(j, scales, part);
#pragma unroll
        for (int half = 0; half < 2; ++half) {
            const int col = lane_col() + half * HALF;
            if (CHUNK > 0 && left + WIDTH < order) {
#pragma unroll
                for (int i = j; i < PANEL; ++i)
                    divisor.parts[i * (i + 1) / 2 + j][half][team_lane()] =
                        i > j || lane_row() > col ? part(i, half) : Work(0);
                if (team_lane() < HALF) divisor.scales[j][half][lane_col()] = scales[half];
            }
            if (lane_row() == col) tile[half] = Work(root);
        }
        block.store_column(corner, j);
    }
    return failure.info<TEAM>();
}

#if CHUNK > 0
typedef Tiles<CHUNK, false> Chunk;

inline void solve_chunk(Chunk& chunk, Window corner, const Divisor& divisor) {
#pragma unroll
    for (int j = 0; j < PANEL; ++j) {
        const auto part = [&](int i, int half) {
            return divisor.parts[i * (i + 1) / 2 + j][half][team_lane()];
        };
        const double scales[2] = {divisor.scales[j][0][lane_col()],
                                  divisor.scales[j][1][lane_col()]};
        const Work own[2] = {part(j, 0), part(j, 1)};
#pragma unroll
        for (int k = 0; k + 1 < TILE; ++k)
            chunk.eliminate(j, k, lane_col() == k % HALF ? scales[k / HALF] : 0, own[k / HALF]);
        chunk.finish_column(j, scales, part);
        chunk.store_column(corner, j);
    }
}

inline int factor_panels(Window a, int order, Divisor& divisor) {
    constexpr int HEIGHT = CHUNK * TILE;
    const int teams = blockDim.x / TEAM;
    // The shuffle tells the compiler that a team does not diverge.
    int first_job = shuffle((threadIdx.x / TEAM + blockIdx.x) % teams, 0);
    for (int left = 0; left < order; left += WIDTH) {
        // Job 0 is the diagonal block. It goes round the teams, and so round the SM's schedulers.
        const int jobs = 1 + (max(order - left - WIDTH, 0) + HEIGHT - 1) / HEIGHT;
        first_job = first_job + 1 == teams ? 0 : first_job + 1;
#pragma unroll 1
        for (int job = first_job; job < max(jobs, teams); job += teams) {
            const int top = left + WIDTH + (job - 1) * HEIGHT;
            const bool has_chunk = job > 0 && job < jobs;
            Chunk chunk;
            if (has_chunk) {
                chunk.load(a.from(top, left));
                chunk.update(a.from(top, 0), a.from(left, 0), left);
            } else {
                if (job == 0) {
                    const int info = factor_diagonal_block(a, order, left, divisor);
                    if (team_lane() == 0) divisor.info = info;
                }
                // So that its registers are free until here.
                chunk = {};
            }
            if (job < teams) {
                __syncthreads();
                if (divisor.info != 0) return divisor.info;
            }
            if (has_chunk) solve_chunk(chunk, a.from(top, left), divisor);
        }
        __syncthreads();
    }
    return 0;
}
#else
inline int factor_panels(Window a, int order, Divisor& divisor) {
    return factor_diagonal_block(a, order, 0, divisor);
}
#endif

// THREADS is what an SM should hold, which bounds the registers.
KERNEL BOUNDS(THREADS, 1) factor_tiled(Batch<T> batch, int* infos, Index earlier) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
    // It is not chosen without tensor cores, and their stand-in would take minutes to compile.
    __trap();
#endif
    __shared__ Divisor divisor;
    const Member<T> matrix = batch[blockIdx.x];
    const Window whole = {matrix.first, unsigned(matrix.ld), matrix.rows};
    const int info = factor_panels(whole.from(lane_row(), lane_col()), matrix.rows, divisor);
    if (threadIdx.x == 0) report_info(infos[blockIdx.x], info, earlier);
}
