// Products in half precision, summed in single. A block forms a square tile of one member, and each
// of its teams 16 rows of that.
//
// Compile with TILE=32
#include "product.cuh"
#include "team.cuh"

typedef unsigned short Half;

constexpr int THREADS = 2 * TILE, DEPTH = TILE == 16 ? 16 : 32;

// Two terms of a sum.
struct alignas(4) Pair {
    Half terms[2];
};

// A row of op(a) or a column of op(b), padded against bank conflicts.
typedef Pair Line[DEPTH / 2 + 4];

inline float from_bits(unsigned bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

inline unsigned bits_of(float value) {
    unsigned bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

inline float widened(Half value) {
    const unsigned size = (value & 0x7fffu) << 13, sign = (value & 0x8000u) << 16;
    const bool is_finite = (value & 0x7c00) != 0x7c00;
    return is_finite ? from_bits(sign | size) * 0x1p112f : from_bits(sign | size | 0x7f800000);
}

// To the nearest, and of two to the even one.
inline Half narrowed(float value) {
    const unsigned bits = bits_of(fabs(value)), sign = bits_of(value) >> 16 & 0x8000;
    if (!(fabs(value) < 0x1p16f)) return sign | (value == value ? 0x7c00 : 0x7e00);
    // The last place of 0.5 is that of the subnormal halves.
    if (fabs(value) < 0x1p-14f) return sign | (bits_of(fabs(value) + 0.5f) - bits_of(0.5f));
    return sign | (bits - (112u << 23) + 0xfff + (bits >> 13 & 1)) >> 13;
}

// A thread's entries of a slice, on their way to shared memory. They lie in one stored row.
struct Share {
    static constexpr int ENTRIES = TILE * DEPTH / THREADS;
    const bool columns_are_lines;
    const int i = threadIdx.x % (columns_are_lines ? DEPTH : TILE);
    const int j = threadIdx.x / (columns_are_lines ? DEPTH : TILE);
    const int step = THREADS / (columns_are_lines ? DEPTH : TILE);
    Half entries[ENTRIES] = {};

    void load(Member<Half> matrix, int first_line, int first_term) {
        const int top = columns_are_lines ? first_term : first_line;
        const int left = columns_are_lines ? first_line : first_term;
        const int columns_left = i < matrix.rows - top ? matrix.cols - left - j : 0;
        const Half* source = matrix.first + (top + Index(i)) + (left + Index(j)) * matrix.ld;
#pragma unroll
        for (int r = 0; r < ENTRIES; ++r, source += step * matrix.ld)
            if (r * step < columns_left) entries[r] = *source;
    }

    void publish(Line* lines) const {
        constexpr int LD = sizeof(Line) / sizeof(Half);
        Half* const target = lines[0][0].terms + (columns_are_lines ? i + j * LD : i * LD + j);
#pragma unroll
        for (int r = 0; r < ENTRIES; ++r)
            target[r * step * (columns_are_lines ? LD : 1)] = entries[r];
    }
};

// Adds 8 terms of 16 rows times 8 columns. With g = lane / 4 and t = lane % 4, a lane has the rows
// g and g + 8 and the columns 2t and 2t + 1.
inline void add_terms(float (&sums)[4], const Line* rows, const Line* columns, int first_pair) {
    const int g = team_lane() / 4, t = team_lane() % 4;
#if __CUDA_ARCH__ >= 750
    const auto word = [&](const Line& line) {
        return *reinterpret_cast<const unsigned*>(&line[first_pair + t]);
    };
    asm volatile(
        "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, "
        "{%0, %1, %2, %3};"
        : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
        : "r"(word(rows[g])), "r"(word(rows[g + 8])), "r"(word(columns[g])));
#else
#pragma unroll 1
    for (int term = 2 * first_pair; term < 2 * first_pair + 8; ++term)
#pragma unroll
        for (int e = 0; e < 4; ++e)
            sums[e] += widened(rows[g + e / 2 * 8][term / 2].terms[term % 2]) *
                       widened(columns[2 * t + e % 2][term / 2].terms[term % 2]);
#endif
}

KERNEL BOUNDS(THREADS, 4)
    half_product(float alpha, Index op_a, Batch<Half> all_a, Index op_b, Batch<Half> all_b,
                 float beta, Batch<Half> all_c, Index tiles_down, Index tiles_across) {
    __shared__ Line rows[TILE], columns[TILE];
    const Tile tile(tiles_down, tiles_across, TILE, TILE);
    const Member<Half> a = all_a[tile.member], b = all_b[tile.member], c = all_c[tile.member];
    const bool turns_a = op_a != NO_TRANSPOSE, keeps_b = op_b == NO_TRANSPOSE;
    const int depth = turns_a ? a.rows : a.cols, down = threadIdx.x / TEAM * 16;

    float sums[TILE / 8][4] = {};
    for (Index first_term = 0; first_term < depth; first_term += DEPTH) {
        Share left{turns_a}, right{keeps_b};
        left.load(a, tile.top, first_term);
        right.load(b, tile.left, first_term);
        __syncthreads();
        left.publish(rows);
        right.publish(columns);
        __syncthreads();
#pragma unroll
        for (int pair = 0; pair < DEPTH / 2; pair += 4)
#pragma unroll
            for (int j = 0; j < TILE / 8; ++j)
                add_terms(sums[j], rows + down, columns + 8 * j, pair);
    }

#pragma unroll
    for (int e = 0; e < TILE / 2; ++e) {
        const int i = tile.top + down + team_lane() / 4 + e / 2 % 2 * 8;
        const int j = tile.left + e / 4 * 8 + team_lane() % 4 * 2 + e % 2;
        if (i >= c.rows || j >= c.cols) continue;
        const float sum = depth > 0 ? alpha * sums[e / 4][e % 4] : 0;
        c(i, j) = narrowed(beta == 0 ? sum : sum + beta * widened(c(i, j)));
    }
}
