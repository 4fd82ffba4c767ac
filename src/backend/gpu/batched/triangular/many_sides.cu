// Solves of any order on the double-precision tensor cores, which single precision uses too. A team
// keeps HEIGHT rows of 16 right-hand sides in registers, transposed, so that a finished tile of 8
// rows is at once the next product's left factor. The block shares the triangle's squares.
// Compile with HEIGHT=32
#include "lower_system.cuh"
#include "matrix_unit.cuh"

#if PRECISION >= 2
typedef Complex<double> Wide;
#else
typedef double Wide;
#endif
typedef Divisor<Wide, double> WideDivisor;

constexpr int TILES = HEIGHT / 8, SIDES = 16, PITCH = HEIGHT + 16 / sizeof(T);

// With g = lane / 4 and t = lane % 4, entry [h][e] is row 2t + e of right-hand side 8h + g.
template <class X>
struct Tile {
    X of[2][2];
};

// A lane's view of the team's right-hand sides.
struct Sides {
    Strided x;

    template <class Visit>
    void for_each_in_tile(int top, Visit visit) const {
#pragma unroll
        for (int h = 0; h < 2; ++h)
#pragma unroll
            for (int e = 0; e < 2; ++e)
                if (top + e < x.rows && 8 * h < x.cols) visit(h, e, x(top + e, 8 * h));
    }

    Tile<T> load(int top) const {
        Tile<T> tile = {{{T(0), T(0)}, {T(0), T(0)}}};
        for_each_in_tile(top, [&](int h, int e, const T& entry) { tile.of[h][e] = entry; });
        return tile;
    }
};

template <class Change>
Tile<Wide> widened(Tile<T> tile, Change change) {
    return {{{Wide(change(tile.of[0][0])), Wide(change(tile.of[0][1]))},
             {Wide(change(tile.of[1][0])), Wide(change(tile.of[1][1]))}}};
}

// Subtracts from the tiles from `first` on their product with 8 columns of the square.
void eliminate(Tile<Wide> (&x)[TILES], int first, const T* columns, Tile<Wide> solved) {
    const T* mine = columns + team_lane() / 4 + team_lane() % 4 * 2 * PITCH;
#pragma unroll
    for (int e = 0; e < 2; ++e)
#pragma unroll
        for (int r = 0; r < TILES; ++r)
            if (r >= first)
                multiply_16x8x4(x[r].of[0], x[r].of[1], -solved.of[0][e], -solved.of[1][e],
                                Wide(mine[8 * r + e * PITCH]));
}

// Substitution with a triangle of order 8, whose rows lie in four lanes, two in each.
void substitute(Tile<Wide>& x, const T* triangle, const WideDivisor* divisors) {
    const int t = team_lane() % 4;
    const T* rows = triangle + 2 * t;
    const WideDivisor even = divisors[2 * t], odd = divisors[2 * t + 1];
    const Wide between = Wide(rows[1 + 2 * t * PITCH]);
#pragma unroll
    for (int turn = 0; turn < 4; ++turn) {
        const T* columns = rows + 2 * turn * PITCH;
#pragma unroll
        for (Wide(&pair)[2] : x.of) {
            Wide first = even.divide(pair[0]), second = odd.divide(pair[1] - between * first);
            if (turn == 3) {
                pair[0] = first;
                pair[1] = second;
                continue;
            }
            first = shuffle<4>(first, turn);
            second = shuffle<4>(second, turn);
#pragma unroll
            for (int e = 0; e < 2; ++e) {
                const Wide rest =
                    pair[e] - Wide(columns[e]) * first - Wide(columns[e + PITCH]) * second;
                if (t > turn) pair[e] = rest;
            }
        }
    }
}

// Starts to load the square whose first entry is (top, left), without the pieces above the
// diagonal.
void start_loading_square(T* square, Orientation how, Strided l, int top, int left) {
    constexpr int PIECE = 16, PIECES = HEIGHT / PIECE;
    for (int piece = threadIdx.x / PIECE; piece < PIECES * PIECES; piece += blockDim.x / PIECE) {
        const int i = piece % PIECES * PIECE, j = piece / PIECES * PIECE;
        if (left + j <= top + i)
            start_loading_triangle<PIECE, PITCH>(square + i + j * PITCH, how, l, top + i, left + j);
    }
}

// A member has `chunks` blocks. A lane reads again only those entries of x that it wrote itself.
KERNEL BOUNDS(128, 4) solve(Orientation how, T alpha, Batch<T> as, Batch<T> bs, Index chunks) {
    __shared__ __align__(16) T square[HEIGHT * PITCH];
    __shared__ WideDivisor divisors[HEIGHT];
    const int own_first = threadIdx.x / TEAM * SIDES;
    for (Index item = blockIdx.x; item < bs.count * chunks; item += gridDim.x) {
        const LowerSystem system(how, as, bs, item / chunks,
                                 item % chunks * (blockDim.x / TEAM * SIDES));
        const Sides sides = {system.x.from(team_lane() % 4 * 2, own_first + team_lane() / 4)};
        const bool has_sides = own_first < system.x.cols;
        // Addresses that move on are cheaper than those of the loads, which would be kept in
        // registers.
        Sides unsolved = sides;
        for (int top = 0; top < system.order; top += HEIGHT) {
            start_loading_square(square, how, system.l, top, 0);
            for (int i = threadIdx.x; i < HEIGHT; i += blockDim.x) {
                const bool has_diagonal = !how.is_unit && top + i < system.order;
                divisors[i] = WideDivisor::of(has_diagonal ? system.l(top + i, top + i) : T(1));
            }
            Tile<Wide> x[TILES];
#pragma unroll
            for (int r = 0; r < TILES; ++r)
                x[r] = widened(sides.load(top + 8 * r),
                               [&](T b) { return right_hand_side(how, alpha, b); });

            for (int left = 0; left < top; left += HEIGHT) {
                Tile<T> next = sides.load(left);
                finish_loading();
                __syncthreads();
#pragma unroll 2
                for (int k = 0; has_sides && k < HEIGHT; k += 8) {
                    const auto solved =
                        widened(next, [&](T entry) { return conj_if(how.is_conjugated, entry); });
                    if (k + 8 < HEIGHT) next = sides.load(left + k + 8);
                    eliminate(x, 0, square + k * PITCH, solved);
                }
                __syncthreads();
                start_loading_square(square, how, system.l, top, left + HEIGHT);
            }

            finish_loading();
            __syncthreads();
#pragma unroll
            for (int r = 0; r < TILES; ++r) {
                if (!has_sides || top + 8 * r >= system.order) break;
                substitute(x[r], square + 8 * r * (PITCH + 1), divisors + 8 * r);
                eliminate(x, r + 1, square + 8 * r * PITCH, x[r]);
                unsolved.for_each_in_tile(0, [&](int h, int e, T& entry) {
                    entry = conj_if(how.is_conjugated, T(x[r].of[h][e]));
                });
                unsolved.x = unsolved.x.from(8, 0);
            }
            __syncthreads();
        }
    }
}
