// What the kernels for c = alpha op(a) op(b) + beta c have in common.
#include "batch.cuh"
#include "fused.cuh"

[[maybe_unused]] constexpr int ENDLESS = 0x7fffffff;

// The stored part of a matrix: how far it reaches from the diagonal, which is 0 or ENDLESS.
struct Reach {
    int up, down;

    bool has(int i, int j) const { return j - i <= up && i - j <= down; }
    bool meets(int top, int left, int rows, int cols) const {
        return left - top - (rows - 1) <= up && top - left - (cols - 1) <= down;
    }
    bool is_full() const { return up == down; }
};

// As in mod.rs. A factor that is not full is symmetric, and is not transposed.
struct alignas(16) ProductOptions {
    T alpha, beta;
    Reach part_a, part_b, part_c;
    int op_a, op_b, is_hermitian;

    // The diagonal of a Hermitian matrix is real, whatever is stored.
    T cleaned(Reach part, bool is_diagonal, T entry) const {
        return IS_COMPLEX && is_hermitian && !part.is_full() && is_diagonal ? T(re(entry)) : entry;
    }
};

// One member's matrices, cut to the dimensions that they share. c is empty if it stays as it is.
struct Operands {
    Member<T> a, b, c;
    int depth;
    T alpha;

    Operands(const ProductOptions& options, Member<T> whole_a, Member<T> whole_b, Member<T> whole_c)
        : a(whole_a), b(whole_b), c(whole_c) {
        const bool turns_a = options.op_a != NO_TRANSPOSE, turns_b = options.op_b != NO_TRANSPOSE;
        depth = min(turns_a ? a.rows : a.cols, turns_b ? b.cols : b.rows);
        const bool changes = depth > 0 || options.beta != T(1);
        c.rows = changes ? min(c.rows, turns_a ? a.cols : a.rows) : 0;
        c.cols = min(c.cols, turns_b ? b.rows : b.cols);
        if (c.rows == 0 || c.cols == 0) depth = 0;
        a.rows = turns_a ? depth : c.rows;
        a.cols = turns_a ? c.rows : depth;
        b.rows = turns_b ? c.cols : depth;
        b.cols = turns_b ? depth : c.cols;
        // An empty sum is 0 even times an infinite alpha.
        alpha = depth > 0 ? options.alpha : T(0);
    }
};

// The block's tile, in a grid that runs through each member's tiles column by column.
struct Tile {
    unsigned member;
    int top, left;

    Tile(unsigned tiles_down, unsigned tiles_across, int rows, int cols)
        : member(blockIdx.x / tiles_down / tiles_across),
          top(blockIdx.x % tiles_down * rows),
          left(blockIdx.x / tiles_down % tiles_across * cols) {}
};

// The entries of the widest load.
constexpr int PACKET_ENTRIES = 16 / sizeof(T);
struct alignas(16) Packet {
    T entries[PACKET_ENTRIES];
};
