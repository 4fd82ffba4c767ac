// Every side, triangle and operation as one case: a lower triangle that acts from the left.
#include "async_copy.cuh"
#include "batch.cuh"
#include "team.cuh"

struct Orientation {
    Index a_by_rows, b_by_rows, is_forward, is_conjugated, is_unit;
    // If it is negative, the one row of b is a vector that runs down from its highest address.
    Index increment;
};

struct Strided {
    T* first;
    Index down, across;
    int rows, cols;

    T& operator()(Index i, Index j) const { return first[i * down + j * across]; }
    Strided from(int top, int left) const {
        return {first + top * down + left * across, down, across, rows - top, cols - left};
    }
};

inline Strided strided(Member<T> a, bool by_rows) {
    return by_rows ? Strided{a.first, a.ld, 1, a.cols, a.rows}
                   : Strided{a.first, 1, a.ld, a.rows, a.cols};
}

// The triangle is never conjugated: x is instead, as it is read and as it is written.
struct LowerSystem {
    Strided l, x;
    int order;

    // Of a member's right-hand sides from `first` on. Beyond the batch it is empty.
    LowerSystem(Orientation how, const Batch<T>& as, const Batch<T>& bs, Index member, int first) {
        const Index existing = min(member, bs.count - 1);
        l = strided(as[existing], how.a_by_rows);
        x = strided(bs[existing], how.b_by_rows).from(0, first);
        order = member < bs.count && x.cols > 0 ? min(min(l.rows, l.cols), x.rows) : 0;
        l.rows = l.cols = x.rows = order;
        const Index last = max(order - 1, 0);
        if (!how.is_forward)
            l = {l.first + last * (l.down + l.across), -l.down, -l.across, order, order};
        if (!how.is_forward != (how.increment < 0)) {
            x.first += last * x.down;
            x.down = -x.down;
        }
    }
};

// A lane's share of a square tile, such that the WIDTH lanes touch neighbours in global memory. In
// shared memory the tile's columns are PITCH entries apart.
template <int WIDTH, int PITCH>
struct TileWalk {
    T* entry;
    Index step;
    int place, place_step;
    // A bit for each step that meets an entry.
    unsigned existing;

    // The tile holds the entries (i, j) of a with j <= i + reach.
    TileWalk(Strided a, bool by_rows, int reach = WIDTH) {
        const int lane = threadIdx.x % WIDTH;
        entry = a.first + lane * (by_rows ? a.across : a.down);
        step = by_rows ? a.down : a.across;
        place = by_rows ? lane * PITCH : lane;
        place_step = by_rows ? 1 : PITCH;
        const int first = by_rows ? max(lane - reach, 0) : 0;
        const int end = by_rows ? a.rows : min(a.cols, lane + reach + 1);
        const bool has_any = lane < (by_rows ? a.cols : a.rows) && first < end;
        existing = has_any ? (1ull << min(end, WIDTH)) - (1ull << first) : 0;
    }

    // Calls move(entry, place) for each entry that exists.
    template <class Move>
    void for_each(T* tile, Move move) const {
        constexpr int RUN = WIDTH < 8 ? WIDTH : 8;
        T *global = entry, *shared = tile + place;
#pragma unroll 1
        for (unsigned left = existing; left; left >>= RUN)
#pragma unroll
            for (int s = 0; s < RUN; ++s, global += step, shared += place_step)
                if (left >> s & 1) move(global, shared);
    }

    // The rest of the tile keeps what it held. It only reaches rows and columns that are dropped.
    void start_loading(T* tile) const {
        for_each(tile, [](const T* global, T* shared) { start_copy(shared, global); });
    }

    void store(T* tile) const {
        for_each(tile, [](T* global, const T* shared) { *global = *shared; });
    }
};

// Starts to load the tile of the triangle whose first entry is (top, left).
template <int WIDTH, int PITCH>
void start_loading_triangle(T* tile, Orientation how, Strided l, int top, int left) {
    const int reach = top == left ? -int(how.is_unit) : WIDTH;
    TileWalk<WIDTH, PITCH>(l.from(top, left), how.a_by_rows, reach).start_loading(tile);
}

inline void finish_loading() {
    close_copy_group();
    wait_for_copies();
}

// Division by products. The scale keeps the reciprocal in range wherever a quotient is.
template <class X = T, class R = Real>
struct alignas(sizeof(X) == 4 ? 8 : 16) Divisor {
    X reciprocal;
    R scale;

    static Divisor of(T divisor) {
        const Real size = largest_part(divisor), least = 4 * SMALLEST_NORMAL;
        const Real scale = size < least ? 1 / EPSILON : size > 1 / least ? EPSILON : 1;
        return {X(T(1) / (divisor * scale)), scale};
    }
    X divide(X x) const { return x * reciprocal * scale; }
};

// An entry of b as the substitution takes it. A complex product with 1 would spoil an infinity.
inline T right_hand_side(Orientation how, T alpha, T entry) {
    return conj_if(how.is_conjugated, IS_COMPLEX && alpha == T(1) ? entry : alpha * entry);
}
