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
    // The thread's first packet in the next slice, as long as that lies wholly inside the matrix.
    const T* next_packet;

    Factor(Member<T> matrix, int first_line) : matrix(matrix), first_line(first_line) {
        has_packets = reinterpret_cast<Index>(matrix.first) % sizeof(Packet) == 0 &&
                      (matrix.rows | int(matrix.ld)) % PACKET_ENTRIES == 0;
        next_packet = first_unit<Packet>(0);
    }

    static int offset(int line, int term) { return IS_ALONG ? term + line * LD : line + term * LD; }

    // A thread copies units from one row of a slice, in every STEP-th column.
    template <class Unit>
    struct Walk {
        static constexpr int WIDTH = sizeof(Unit) / sizeof(T), STEP = THREADS * WIDTH / ROWS;
        static_assert(THREADS * WIDTH % ROWS == 0, "the threads cover whole columns");
        const int i = threadIdx.x * WIDTH % ROWS, j = threadIdx.x * WIDTH / ROWS;

        // The units from the column `end` on, counted from the thread's first, become 0.
        void copy(const T* source, Index ld, int end, T* slice) const {
            T* const target = slice + (i + j * LD);
#pragma unroll
            for (int passed = 0; passed < COLS; passed += STEP, source += STEP * ld)
                if (COLS % STEP == 0 || j + passed < COLS)
                    start_streaming_copy(reinterpret_cast<Unit*>(target + passed * LD),
                                         reinterpret_cast<const Unit*>(source), passed < end);
        }
    };

    Index top(int first_term) const { return IS_ALONG ? first_term : first_line; }
    Index left(int first_term) const { return IS_ALONG ? first_line : first_term; }

    template <class Unit>
    const T* first_unit(int first_term) const {
        const Walk<Unit> walk;
        return &matrix(top(first_term) + walk.i, left(first_term) + walk.j);
    }

    template <class Unit>
    void copy(int first_term, T* slice) const {
        const Walk<Unit> walk;
        const bool has_row = walk.i < matrix.rows - int(top(first_term));
        const int end = has_row ? matrix.cols - int(left(first_term)) - walk.j : 0;
        walk.copy(first_unit<Unit>(first_term), matrix.ld, end, slice);
    }

    bool has_whole_slices() const {
        const int lines = IS_ALONG ? matrix.cols : matrix.rows;
        return LAYOUT != MIRRORED && has_packets && lines - first_line >= LINES;
    }

    void fetch_next_whole(T* slice) {
        Walk<Packet>().copy(next_packet, matrix.ld, COLS, slice);
        next_packet += IS_ALONG ? DEPTH : DEPTH * matrix.ld;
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
        if (LAYOUT == MIRRORED) mirror(options, is_left, first_term, slice);
        else if (PACKET_ENTRIES == 1 || has_packets) copy<Packet>(first_term, slice);
        else copy<T>(first_term, slice);
    }
};

typedef Factor<TILE_ROWS, A_LAYOUT> Left;
typedef Factor<TILE_COLS, B_LAYOUT> Right;

// From the buffers of one slice to those of the next.
inline int step_after(unsigned slice) {
    return (slice % STAGES == STAGES - 1 ? 1 - STAGES : 1) * (Left::ENTRIES + Right::ENTRIES);
}

// conj_if in one instruction, and none of the tensor cores' pipe.
inline T conjugated(bool conjugates, T x) {
    unsigned words[sizeof(T) / 4];
    memcpy(words, &x, sizeof(T));
    if (IS_COMPLEX) words[sizeof(T) / 4 - 1] ^= unsigned(conjugates) << 31;
    memcpy(&x, words, sizeof(T));
    return x;
}

// A lane's entries of its team's part, in the places of matrix_unit.cuh.
struct Sums {
    static constexpr int DOWN = TEAM_ROWS / 8, ACROSS = TEAM_COLS / 8;
    Sum entries[DOWN][ACROSS][2] = {};

    // Where the lane begins to read the factors.
    static int first_row() { return team_lane() / 4; }
    static int first_column() { return MATRIX_UNIT ? team_lane() / 4 : team_lane() % 4 * 2; }
    static int first_term() { return MATRIX_UNIT ? team_lane() % 4 : 0; }

    // Adds four terms, given the lane's first entries in the slices.
    void add_terms(const ProductOptions& options, const T* a, const T* b, int passed) {
        const auto left_entry = [&](int line, int term) {
            return Sum(conjugated(options.op_a == ADJOINT, a[Left::offset(line, passed + term)]));
        };
        const auto right_entry = [&](int line, int term) {
            return Sum(conjugated(options.op_b == ADJOINT, b[Right::offset(line, passed + term)]));
        };
        Sum left[DOWN];
#if MATRIX_UNIT
#pragma unroll
        for (int i = 0; i < DOWN; ++i) left[i] = left_entry(8 * i, 0);
#pragma unroll
        for (int j = 0; j < ACROSS; ++j) {
            const Sum right = right_entry(8 * j, 0);
#pragma unroll
            for (int i = 0; i < DOWN; i += 2)
                multiply_16x8x4(entries[i][j], entries[i + 1][j], left[i], left[i + 1], right);
        }
#else
#pragma unroll
        for (int term = 0; term < 4; ++term) {
#pragma unroll
            for (int i = 0; i < DOWN; ++i) left[i] = left_entry(8 * i, term);
#pragma unroll
            for (int j = 0; j < 2 * ACROSS; ++j) {
                const Sum right = right_entry(j / 2 * 8 + j % 2, term);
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
        top += team_lane() / 4;
        left += team_lane() % 4 * 2;
#pragma unroll
        for (int j = 0; j < 2 * ACROSS; ++j) {
            const int col = left + j / 2 * 8 + j % 2;
            const int lowest = col - top - min(col, part.up);
            const int highest = col - top + min(c.rows - 1 - col, part.down);
            T* const column = &c(top, col);
#pragma unroll
            for (int i = 0; i < DOWN; ++i) {
                const bool exists = (col < c.cols) & (8 * i >= lowest) & (8 * i <= highest);
                visit(entries[i][j / 2][j % 2], column + 8 * i, exists, top + 8 * i == col);
            }
        }
    }
};

KERNEL BOUNDS(THREADS, BLOCKS) tiled_product(ProductOptions options, Batch<T> all_a, Batch<T> all_b,
                                             Batch<T> all_c, Index tiles_down, Index tiles_across) {
    const Tile tile(tiles_down, tiles_across, TILE_ROWS, TILE_COLS);
    if (!options.part_c.meets(tile.top, tile.left, TILE_ROWS, TILE_COLS)) return;
    const Operands operands(options, all_a[tile.member], all_b[tile.member], all_c[tile.member]);
    const Member<T> c = operands.c;
    if (tile.top >= c.rows || tile.left >= c.cols) return;

    Left a(operands.a, tile.top);
    Right b(operands.b, tile.left);
    const int slices = (unsigned(operands.depth) + DEPTH - 1) / DEPTH;
    const int whole_slices =
        a.has_whole_slices() && b.has_whole_slices() ? operands.depth / DEPTH : 0;
    // Pointers that move on are cheaper than addresses that are formed anew for each slice.
    T* target = dynamic_shared<T>();
    const auto fetch = [&](int slice) {
        if (slice < whole_slices) {
            a.fetch_next_whole(target);
            b.fetch_next_whole(target + Left::ENTRIES);
        } else if (slice < slices) {
            a.fetch(options, true, slice * DEPTH, target);
            b.fetch(options, false, slice * DEPTH, target + Left::ENTRIES);
        }
        close_copy_group();
        target += step_after(slice);
    };
#pragma unroll 1
    for (int slice = 0; slice < STAGES - 1; ++slice) fetch(slice);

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
    // Long sums do not, since a large c would have each of their terms rounded at its own size.
    const bool reads_c = options.beta != T(0);
    const bool begins_with_c =
        reads_c && slices * DEPTH <= 256 && (operands.alpha == T(1) || operands.alpha == T(-1));
    if (has_work && begins_with_c) {
        const Sum factor = Sum(options.beta * re(operands.alpha));
        sums.for_each(c, options.part_c, top, left,
                      [&](Sum& sum, T* place, bool exists, bool is_diagonal) {
                          sum = factor * old_entry(place, exists, is_diagonal);
                      });
    }

    const T* lines_of_a =
        dynamic_shared<T>() + Left::offset(down + Sums::first_row(), Sums::first_term());
    const T* lines_of_b = dynamic_shared<T>() + Left::ENTRIES +
                          Right::offset(across + Sums::first_column(), Sums::first_term());
    for (int slice = 0; slice < slices;
         lines_of_a += step_after(slice), lines_of_b += step_after(slice), ++slice) {
        wait_for_copies<STAGES - 2>();
        __syncthreads();
        fetch(slice + STAGES - 1);
        if (!has_work) continue;
#if MATRIX_UNIT
#pragma unroll
#else
#pragma unroll 1
#endif
        for (int term = 0; term < DEPTH; term += 4)
            sums.add_terms(options, lines_of_a, lines_of_b, term);
    }
    if (!has_work) return;

    if (operands.alpha != T(1))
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
