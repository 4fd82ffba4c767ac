// Products with no dimension above SIZE, MEMBERS of them to a block. A thread has COLUMNS entries
// of one row of each matrix, spaced so that neighbouring threads touch neighbouring addresses.
// IS_PLAIN promises full matrices of exactly that order, which halves the instructions.
//
// Compile with SIZE=4 COLUMNS=2 MEMBERS=16 IS_PLAIN=0
// Compile with SIZE=13 COLUMNS=4 MEMBERS=3 IS_PLAIN=1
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
    __shared__ Line rows_of_a[MEMBERS][SIZE], columns_of_b[MEMBERS][SIZE];
#if IS_PLAIN
    options.part_a = options.part_b = options.part_c = {ENDLESS, ENDLESS};
    const Size order = {nullptr, 0, SIZE};
    all_a.rows = all_a.cols = all_b.rows = all_b.cols = all_c.rows = all_c.cols = order;
    all_a.ld.each = all_b.ld.each = all_c.ld.each = nullptr;
#endif
    const int slot = threadIdx.x / MEMBER_THREADS;
    const int i = threadIdx.x % SIZE, first_j = threadIdx.x / SIZE % COLUMN_STEP;
    const Index wanted = Index(blockIdx.x) * MEMBERS + slot;
    const Index member = wanted < all_c.count ? wanted : all_c.count - 1;
    const Operands operands(options, all_a[member], all_b[member], all_c[member]);
    const Member<T> c = operands.c;

    Share a, b, old_c = {};
    a.load(operands.a, options.part_a, i, first_j);
    b.load(operands.b, options.part_b, i, first_j);
    if (options.beta != T(0)) old_c.load(c, options.part_c, i, first_j);
    a.publish(options, options.op_a, options.part_a, options.op_a == NO_TRANSPOSE, i, first_j,
              rows_of_a[slot]);
    b.publish(options, options.op_b, options.part_b, options.op_b != NO_TRANSPOSE, i, first_j,
              columns_of_b[slot]);
    __syncthreads();
    if (member != wanted) return;

    T sums[COLUMNS] = {};
#pragma unroll
    for (int p = 0; p < PACKETS; ++p) {
        const Packet left = rows_of_a[slot][i][p];
#pragma unroll
        for (int r = 0; r < COLUMNS; ++r) {
            const Packet right = columns_of_b[slot][min(first_j + r * COLUMN_STEP, SIZE - 1)][p];
#pragma unroll
            for (int e = 0; e < PACKET_ENTRIES; ++e)
                if (p * PACKET_ENTRIES + e < SIZE)
                    add_product(sums[r], left.entries[e], right.entries[e]);
        }
    }
    T* target = &c(i, first_j);
#pragma unroll
    for (int r = 0; r < COLUMNS; ++r, target += COLUMN_STEP * c.ld) {
        const int j = first_j + r * COLUMN_STEP;
        T entry = options.beta * options.cleaned(options.part_c, i == j, old_c.entries[r]);
        add_product(entry, operands.alpha, sums[r]);
        if (i < c.rows && j < c.cols && options.part_c.has(i, j))
            *target = options.cleaned(options.part_c, i == j, entry);
    }
}
