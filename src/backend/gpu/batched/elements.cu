// Work on each entry of a batch.
#include "batch.cuh"

constexpr int THREADS = 256, COLUMNS_EACH = 4;

// How a block's threads are spread: over 2^row_bits rows and 2^col_bits columns of several members.
// A member takes `down` times `across` such tiles.
struct Spread {
    Index row_bits, col_bits, down, across, tiles;
};

// One member of a batch, read as it is or transposed.
template <bool IS_TRANSPOSED>
struct Source : Member<T> {
    bool has(Index i, Index j) const {
        return IS_TRANSPOSED ? j < rows && i < cols : i < rows && j < cols;
    }
    T get(Index i, Index j) const { return IS_TRANSPOSED ? (*this)(j, i) : (*this)(i, j); }
};

// b(i, j) = value(a, b, i, j) in a part of what both members have. All loads precede the stores.
template <bool IS_TRANSPOSED = false, class Value>
void assign(Spread spread, Index part, const Batch<T>& as, const Batch<T>& bs, Value value) {
    const int row_bits = spread.row_bits, col_bits = spread.col_bits, thread = threadIdx.x;
    const int rows = 1 << row_bits, step = 1 << col_bits;
    for (Index tile = blockIdx.x; tile < spread.tiles; tile += gridDim.x) {
        const Index strip = tile / spread.down, group = strip / spread.across;
        const Index member = (group * THREADS + thread) >> (row_bits + col_bits);
        if (member >= bs.count) continue;
        const Index i = (tile - strip * spread.down) * rows + (thread & (rows - 1));
        const Index left = (strip - group * spread.across) * step * COLUMNS_EACH +
                           (thread >> row_bits & (step - 1));
        const Source<IS_TRANSPOSED> a = {as[member]};
        const Member<T> b = bs[member];
        const auto exists = [&](Index j) {
            return i < b.rows && j < b.cols && a.has(i, j) && is_in(part, i, j);
        };
        T values[COLUMNS_EACH];
#pragma unroll
        for (int k = 0; k < COLUMNS_EACH; ++k)
            if (exists(left + k * step)) values[k] = value(a, b, i, left + k * step);
#pragma unroll
        for (int k = 0; k < COLUMNS_EACH; ++k)
            if (exists(left + k * step)) b(i, left + k * step) = values[k];
    }
}

KERNEL fill(Spread spread, Index part, T off_diagonal, T diagonal, Batch<T> bs) {
    assign(spread, part, bs, bs, [=](Source<false>, Member<T>, Index i, Index j) {
        return i == j ? diagonal : off_diagonal;
    });
}

KERNEL copy(Spread spread, Index part, Batch<T> as, Batch<T> bs) {
    assign(spread, part, as, bs,
           [](Source<false> a, Member<T>, Index i, Index j) { return a.get(i, j); });
}

KERNEL add(Spread spread, Index part, T alpha, Batch<T> as, Batch<T> bs) {
    assign(spread, part, as, bs, [=](Source<false> a, Member<T> b, Index i, Index j) {
        return b(i, j) + alpha * a.get(i, j);
    });
}

// A warp covers a few rows of a few columns, so that both its loads and its stores fill sectors.
KERNEL transpose(Spread spread, Batch<T> as, Batch<T> bs) {
    assign<true>(spread, FULL, as, bs,
                 [](Source<true> a, Member<T>, Index i, Index j) { return a.get(i, j); });
}
