// Products of any size. A block forms one tile of one member, and each of its teams a part of that.
// Slices of DEPTH terms of both factors pass through STAGES buffers in shared memory.
//
// With MATRIX_UNIT, the sums run on the double-precision tensor cores even in single precision:
// those are as fast as the plain units, and need far fewer loads.
//
// clang-format off
// Compile with TILE_ROWS=32 TILE_COLS=32 TEAM_ROWS=16 TEAM_COLS=16 DEPTH=16 STAGES=3 A_LAYOUT=0 B_LAYOUT=1 MATRIX_UNIT=1 BLOCKS=1
// Compile with TILE_ROWS=32 TILE_COLS=32 TEAM_ROWS=16 TEAM_COLS=16 DEPTH=16 STAGES=3 A_LAYOUT=1 B_LAYOUT=2 MATRIX_UNIT=0 BLOCKS=1
// clang-format on
#include "async_copy.cuh"
#include "matrix_unit.cuh"
#include "product.cuh"

// A factor is a set of lines, which are rows of op(a) or columns of op(b). Its layout says what its
// stored columns run along.
enum { ACROSS_LINES, ALONG_LINES, MIRRORED };

constexpr int TEAMS_DOWN = TILE_ROWS / TEAM_ROWS;
constexpr int THREADS = TEAMS_DOWN * (TILE_COLS / TEAM_COLS) * TEAM;

#if MATRIX_UNIT && PRECISION >= 2
typedef Complex<double> Sum;
#elif MATRIX_UNIT
typedef double Sum;
#else
typedef T Sum;
#endif

// The lines of a factor that a tile needs.
template <int LINES, int LAYOUT>
struct Factor {
    static constexpr bool IS_ALONG = LAYOUT == ALONG_LINES;
    // A slice keeps the stored orientation. The padding frees a team's loads of bank conflicts.
    static constexpr int ROWS = IS_ALONG ? DEPTH : LINES, COLS = IS_ALONG ? LINES : DEPTH;
    static constexpr int LD = ROWS + (IS_ALONG ? 4 : 2 * PACKET_ENTRIES), ENTRIES = LD * COLS;

    Member<T> matrix;
    int first_line;
    bool has_packets;

    Factor(Member<T> matrix, int first_line) : matrix(matrix), first_line(first_line) {
        has_packets = reinterpret_cast<Index>(matrix.first) % sizeof(Packet) == 0 &&
                      (matrix.rows | int(matrix.ld)) % PACKET_ENTRIES == 0;
    }

    static T entry(const T* slice, int line, int term) {
        return IS_ALONG ? slice[term + line * LD] : slice[line + term * LD];
    }

    template <class Unit>
    void copy(int top, int left, T* slice) const {
        constexpr int WIDTH = sizeof(Unit) / sizeof(T), UNITS_DOWN = ROWS / WIDTH;
        constexpr int STEP = THREADS / UNITS_DOWN;
        static_assert(THREADS % UNITS_DOWN == 0, "a thread keeps to one row");
        const int i = threadIdx.x % UNITS_DOWN * WIDTH, j = threadIdx.x / UNITS_DOWN;
        const int columns_left = i < matrix.rows - top ? matrix.cols - left - j : 0;
        const T* source = matrix.first + (top + Index(i)) + (left + Index(j)) * matrix.ld;
#pragma unroll
        for (int passed = 0; passed < COLS; passed += STEP, source += STEP * matrix.ld)
            if (COLS % STEP == 0 || j + passed < COLS)
                start_streaming_copy(reinterpret_cast<Unit*>(slice + i + (j + passed) * LD),
                                     reinterpret_cast<const Unit*>(source), passed < columns_left);
    }

    // Through registers, since half of it may have to be conjugated.
    void mirror(const ProductOptions& options, bool is_left, int first_term, T* slice) const {
        const Reach part = is_left ? options.part_a : options.part_b;
#pragma unroll 4
        for (int index = threadIdx.x; index < LINES * DEPTH; index += THREADS) {
            const int line = first_line + index % LINES, term = first_term + index / LINES;
            const int i = is_left ? line : term, j = is_left ? term : line;
            const bool is_stored = part.has(i, j);
            T value = T(0);
            if (i < matrix.rows && j < matrix.cols)
                value = matrix(is_stored ? i : j, is_stored ? j : i);
            slice[index % LINES + index / LINES * LD] =
                options.cleaned(part, i == j, conj_if(options.is_hermitian && !is_stored, value));
        }
    }

    // What lies outside the matrix becomes 0.
    void fetch(const ProductOptions& options, bool is_left, int first_term, T* slice) const {
        const int top = IS_ALONG ? first_term : first_line;
        const int left = IS_ALONG ? first_line : first_term;
        if (LAYOUT == MIRRORED) mirror(options, is_left, first_term, slice);
        else if (PACKET_ENTRIES == 1 || has_packets) copy<Packet>(top, left, slice);
        else copy<T>(top, left, slice);
    }
};

typedef Factor<TILE_ROWS, A_LAYOUT> Left;
typedef Factor<TILE_COLS, B_LAYOUT> Right;

// A lane's entries of its team's part, in the places of matrix_unit.cuh.
struct Sums {
    static constexpr int DOWN = TEAM_ROWS / 8, ACROSS = TEAM_COLS / 8;
    Sum entries[DOWN][ACROSS][2] = {};

    // Adds four terms. The slices begin at the team's first lines.
    void add_terms(const ProductOptions& options, const T* a, const T* b, int first_term) {
        const int g = team_lane() / 4, t = team_lane() % 4;
        const auto left_entry = [&](int line, int term) {
            return Sum(conj_if(options.op_a == ADJOINT, Left::entry(a, line, first_term + term)));
        };
        const auto right_entry = [&](int line, int term) {
            return Sum(conj_if(options.op_b == ADJOINT, Right::entry(b, line, first_term + term)));
        };
        Sum left[DOWN];
#if MATRIX_UNIT
#pragma unroll
        for (int i = 0; i < DOWN; ++i) left[i] = left_entry(8 * i + g, t);
#pragma unroll
        for (int j = 0; j < ACROSS; ++j) {
            const Sum right = right_entry(8 * j + g, t);
#pragma unroll
            for (int i = 0; i < DOWN; i += 2)
                multiply_16x8x4(entries[i][j], entries[i + 1][j], left[i], left[i + 1], right);
        }
#else
#pragma unroll
        for (int term = 0; term < 4; ++term) {
#pragma unroll
            for (int i = 0; i < DOWN; ++i) left[i] = left_entry(8 * i + g, term);
#pragma unroll
            for (int j = 0; j < 2 * ACROSS; ++j) {
                const Sum right = right_entry(j / 2 * 8 + 2 * t + j % 2, term);
#pragma unroll
                for (int i = 0; i < DOWN; ++i)
                    add_product(entries[i][j / 2][j % 2], left[i], right);
            }
        }
#endif
    }

    // Calls visit(sum, place in c, whether that is to be formed, whether it is on the diagonal).
    template <class Visit>
    void for_each(Member<T> c, Reach part, int top, int left, Visit visit) {
        const int first_row = top + team_lane() / 4, first_col = left + team_lane() % 4 * 2;
#pragma unroll
        for (int j = 0; j < 2 * ACROSS; ++j) {
            const int col = first_col + j / 2 * 8 + j % 2;
            const int lowest = col - first_row - min(col, part.up);
            const int highest = col - first_row + min(c.rows - 1 - col, part.down);
            T* const column = &c(first_row, col);
#pragma unroll
            for (int i = 0; i < DOWN; ++i) {
                const bool exists = (col < c.cols) & (8 * i >= lowest) & (8 * i <= highest);
                visit(entries[i][j / 2][j % 2], column + 8 * i, exists, first_row + 8 * i == col);
            }
        }
    }
};

KERNEL __launch_bounds__(THREADS, BLOCKS)
    tiled_product(ProductOptions options, Batch<T> all_a, Batch<T> all_b, Batch<T> all_c,
                  Index tiles_down, Index tiles_across) {
    const Tile tile(tiles_down, tiles_across, TILE_ROWS, TILE_COLS);
    if (!options.part_c.meets(tile.top, tile.left, TILE_ROWS, TILE_COLS)) return;
    const Operands operands(options, all_a[tile.member], all_b[tile.member], all_c[tile.member]);
    const Member<T> c = operands.c;
    if (tile.top >= c.rows || tile.left >= c.cols) return;

    const Left a(operands.a, tile.top);
    const Right b(operands.b, tile.left);
    const int slices = (unsigned(operands.depth) + DEPTH - 1) / DEPTH;
    const auto buffer = [](int stage) {
        return dynamic_shared<T>() + stage * (Left::ENTRIES + Right::ENTRIES);
    };
    const auto fetch = [&](int slice, int stage) {
        if (slice < slices) {
            a.fetch(options, true, slice * DEPTH, buffer(stage));
            b.fetch(options, false, slice * DEPTH, buffer(stage) + Left::ENTRIES);
        }
        close_copy_group();
    };
#pragma unroll 1
    for (int slice = 0; slice < STAGES - 1; ++slice) fetch(slice, slice);

    const int down = threadIdx.x / TEAM % TEAMS_DOWN * TEAM_ROWS;
    const int across = threadIdx.x / TEAM / TEAMS_DOWN * TEAM_COLS;
    const int top = tile.top + down, left = tile.left + across;
    const bool has_work =
        top < c.rows && left < c.cols && options.part_c.meets(top, left, TEAM_ROWS, TEAM_COLS);
    Sums sums;
    const auto old_entry = [&](const T* place, bool exists, bool is_diagonal) {
        T entry = T(0);
        if (exists) entry = *place;
        return Sum(options.cleaned(options.part_c, is_diagonal, entry));
    };
    // In a factorization's updates the sums can begin with c, which then arrives with the factors.
    const bool reads_c = options.beta != T(0);
    const bool begins_with_c = reads_c && (operands.alpha == T(1) || operands.alpha == T(-1));
    if (has_work && begins_with_c) {
        const Sum factor = Sum(options.beta * re(operands.alpha));
        sums.for_each(c, options.part_c, top, left,
                      [&](Sum& sum, T* place, bool exists, bool is_diagonal) {
                          sum = factor * old_entry(place, exists, is_diagonal);
                      });
    }

    for (int slice = 0, stage = 0; slice < slices;
         ++slice, stage = stage + 1 < STAGES ? stage + 1 : 0) {
        wait_for_copies<STAGES - 2>();
        __syncthreads();
        const T* const lines_of_a = buffer(stage) + down * (Left::IS_ALONG ? Left::LD : 1);
        const T* const lines_of_b =
            buffer(stage) + Left::ENTRIES + across * (Right::IS_ALONG ? Right::LD : 1);
        // The tensor cores get work first, and do it while the copies are issued.
        if (has_work) sums.add_terms(options, lines_of_a, lines_of_b, 0);
        fetch(slice + STAGES - 1, stage > 0 ? stage - 1 : STAGES - 1);
        if (!has_work) continue;
#if MATRIX_UNIT
#pragma unroll
#else
#pragma unroll 1
#endif
        for (int term = 4; term < DEPTH; term += 4)
            sums.add_terms(options, lines_of_a, lines_of_b, term);
    }
    if (!has_work) return;

    sums.for_each(c, options.part_c, top, left,
                  [&](Sum& sum, T*, bool, bool) { sum = Sum(operands.alpha) * sum; });
    if (reads_c && !begins_with_c) {
        sums.for_each(
            c, options.part_c, top, left, [&](Sum& sum, T* place, bool exists, bool is_diagonal) {
                add_product(sum, Sum(options.beta), old_entry(place, exists, is_diagonal));
            });
    }
    sums.for_each(c, options.part_c, top, left,
                  [&](Sum& sum, T* place, bool exists, bool is_diagonal) {
                      if (exists) *place = options.cleaned(options.part_c, is_diagonal, T(sum));
                  });
}
