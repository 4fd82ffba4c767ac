// Products with no dimension above SIZE. A thread has COLUMNS entries of one row of each matrix,
// spaced so that neighbouring threads touch neighbouring addresses. A block has MEMBERS members
// side by side, ROUNDS times, and issues all its loads at once. IS_PLAIN promises full matrices of
// exactly that order, which halves the instructions.
//
// Compile with SIZE=4 COLUMNS=2 MEMBERS=16 ROUNDS=2 IS_PLAIN=0
// Compile with SIZE=13 COLUMNS=4 MEMBERS=3 ROUNDS=1 IS_PLAIN=1
#include "product.cuh"

constexpr int COLUMN_STEP = (SIZE + COLUMNS - 1) / COLUMNS, MEMBER_THREADS = SIZE * COLUMN_STEP;
constexpr int PACKETS = (SIZE + PACKET_ENTRIES - 1) / PACKET_ENTRIES;

// The terms of a row of op(a) or a column of op(b). An odd length spreads lines over the banks.
typedef Packet Line[PACKETS | 1];
constexpr int LINE_ENTRIES = sizeof(Line) / sizeof(T);

// A thread's entries of a matrix as it is stored.
struct Share {
    T entries[COLUMNS];

    void load(Member<T> matrix, Reach part, int i, int first_j) {
        const T* source = &matrix(i, first_j);
#pragma unroll
        for (int r = 0; r < COLUMNS; ++r, source += COLUMN_STEP * matrix.ld) {
            const int j = first_j + r * COLUMN_STEP;
            entries[r] = T(0);
            if (i < matrix.rows && j < matrix.cols && part.has(i, j)) entries[r] = *source;
        }
    }

    void publish(const ProductOptions& options, int op, Reach part, bool rows_are_lines, int i,
                 int first_j, Line* lines) const {
        T* const target = lines[0][0].entries;
        const int down = rows_are_lines ? LINE_ENTRIES : 1, across = LINE_ENTRIES + 1 - down;
#pragma unroll
        for (int r = 0; r < COLUMNS; ++r) {
            const int j = first_j + r * COLUMN_STEP;
            if (j >= SIZE) break;
            if (part.is_full()) {
                target[i * down + j * across] = conj_if(op == ADJOINT, entries[r]);
            } else if (part.has(i, j)) {
                target[j * down + i * across] = conj_if(options.is_hermitian, entries[r]);
                target[i * down + j * across] = options.cleaned(part, i == j, entries[r]);
            }
        }
    }
};

KERNEL __launch_bounds__(MEMBERS* MEMBER_THREADS)
    small_product(ProductOptions options, Batch<T> all_a, Batch<T> all_b, Batch<T> all_c) {
    __shared__ Line rows_of_a[ROUNDS][MEMBERS][SIZE], columns_of_b[ROUNDS][MEMBERS][SIZE];
    const int slot = threadIdx.x / MEMBER_THREADS;
    const int i = threadIdx.x % SIZE, first_j = threadIdx.x / SIZE % COLUMN_STEP;

#if IS_PLAIN
    options.part_a = options.part_b = options.part_c = {ENDLESS, ENDLESS};
    all_a.rows = all_a.cols = all_b.rows = all_b.cols = all_c.rows =
        all_c.cols = {nullptr, 0, SIZE};
    all_a.ld.each = all_b.ld.each = all_c.ld.each = nullptr;
#endif
    const auto wanted = [&](int round) {
        return (Index(blockIdx.x) * ROUNDS + round) * MEMBERS + slot;
    };

    Operands operands[ROUNDS];
#pragma unroll
    for (int round = 0; round < ROUNDS; ++round) {
        const Index member = wanted(round) < all_c.count ? wanted(round) : all_c.count - 1;
        operands[round] = {options, all_a[member], all_b[member], all_c[member]};
    }
    Share a[ROUNDS], b[ROUNDS], old_c[ROUNDS] = {};
#pragma unroll
    for (int round = 0; round < ROUNDS; ++round) {
        a[round].load(operands[round].a, options.part_a, i, first_j);
        b[round].load(operands[round].b, options.part_b, i, first_j);
        if (options.beta != T(0)) old_c[round].load(operands[round].c, options.part_c, i, first_j);
    }
#pragma unroll
    for (int round = 0; round < ROUNDS; ++round) {
        a[round].publish(options, options.op_a, options.part_a, options.op_a == NO_TRANSPOSE, i,
                         first_j, rows_of_a[round][slot]);
        b[round].publish(options, options.op_b, options.part_b, options.op_b != NO_TRANSPOSE, i,
                         first_j, columns_of_b[round][slot]);
    }
    __syncthreads();

#pragma unroll
    for (int round = 0; round < ROUNDS; ++round) {
        if (wanted(round) >= all_c.count) return;
        T sums[COLUMNS] = {};
#pragma unroll
        for (int p = 0; p < PACKETS; ++p) {
            const Packet left = rows_of_a[round][slot][i][p];
#pragma unroll
            for (int r = 0; r < COLUMNS; ++r) {
                const int j = min(first_j + r * COLUMN_STEP, SIZE - 1);
                const Packet right = columns_of_b[round][slot][j][p];
#pragma unroll
                for (int e = 0; e < PACKET_ENTRIES; ++e)
                    if (p * PACKET_ENTRIES + e < SIZE)
                        add_product(sums[r], left.entries[e], right.entries[e]);
            }
        }
        const Member<T> c = operands[round].c;
        T* target = &c(i, first_j);
#pragma unroll
        for (int r = 0; r < COLUMNS; ++r, target += COLUMN_STEP * c.ld) {
            const int j = first_j + r * COLUMN_STEP;
            T entry =
                options.beta * options.cleaned(options.part_c, i == j, old_c[round].entries[r]);
            add_product(entry, operands[round].alpha, sums[r]);
            if (i < c.rows && j < c.cols && options.part_c.has(i, j))
                *target = options.cleaned(options.part_c, i == j, entry);
        }
    }
}
