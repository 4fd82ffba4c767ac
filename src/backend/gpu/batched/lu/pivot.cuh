// Choosing a pivot, and dividing by it.
#include "batch.cuh"
#include "team.cuh"

// Without interchanges, a pivot that is smaller than its member's floor is raised to that.
struct Floor {
    const Real* each;
    Real all;

    Real operator[](Index member) const { return each ? each[member] : all; }
};

// What becomes a member's info: the first zero pivot, or the number of raised ones.
struct Findings {
    int first_zero = 0, raised = 0;

    void note(T pivot, int step) {
        if (pivot == T(0) && first_zero == 0) first_zero = step + 1;
    }

    T at_least(Real floor, T pivot) {
        if (!(abs1(pivot) < floor)) return pivot;
        ++raised;
        return T(re(pivot) < 0 ? -floor : floor);
    }

    // For a panel that begins at step `offset`.
    void add_to(int& info, int offset) const {
        const int before = offset == 0 ? 0 : info;
        info = before == 0 && first_zero != 0 ? offset + first_zero : before + raised;
    }
};

// The bits of |re| + |im|, which order as the sizes do. 0 stands for a row that is out of the race.
struct alignas(8) Rank {
    unsigned low, high;

    unsigned long long whole() const { return (unsigned long long)high << 32 | low; }
};

inline Rank rank_of(T entry, bool competes) {
    const Real size = IS_COMPLEX ? abs1(entry) : re(entry);
    Rank rank = {0, 0};
    memcpy(sizeof(Real) == 8 ? &rank.low : &rank.high, &size, sizeof(Real));
    rank.high = competes ? rank.high | 0x80000000u : 0;
    return rank;
}

// Of equal sizes LAPACK takes the first.
inline bool beats(Rank a, int position, Rank b, int other_position) {
    return a.whole() > b.whole() || (a.whole() == b.whole() && position < other_position);
}

// The bit of the best lane in the caller's group of WIDTH, or 0 if none competes.
template <int WIDTH = TEAM>
unsigned best_lane_bit(Rank rank, int position) {
    const auto votes_of_group = [](bool vote) {
        const unsigned votes = team_ballot(vote);
        return WIDTH == TEAM ? votes : votes >> (team_lane() & -WIDTH) & ~0u >> (TEAM - WIDTH);
    };
    bool leads = group_max<WIDTH>(rank.high) == rank.high && rank.high != 0;
    unsigned leaders = votes_of_group(leads);
    const bool is_tied = (leaders & (leaders - 1)) != 0;
    if (WIDTH == TEAM ? is_tied : team_ballot(is_tied) != 0) {
        if (sizeof(Real) == 8) leads &= group_max<WIDTH>(leads ? rank.low : 0) == rank.low;
        const unsigned earliness = leads ? ~unsigned(position) : 0;
        leaders = votes_of_group(group_max<WIDTH>(earliness) == earliness && leads);
    }
    return leaders;
}

// Any lane if none competes.
template <int WIDTH = TEAM>
int best_lane(Rank rank, int position) {
    return (31 - __clz(best_lane_bit<WIDTH>(rank, position))) & (WIDTH - 1);
}

// For a number far from both ends of the range, where it needs no branch.
template <class X>
X tame_reciprocal(X x) {
    return 1 / x;
}

#ifdef __CUDA_ARCH__
// The empty statements keep the compiler from putting off the work until its result is needed.
inline float tame_reciprocal(float x) {
    float guess;
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(guess) : "f"(x));
    guess = fmaf(guess, fmaf(-x, guess, 1), guess);
    asm volatile("" : "+f"(guess));
    return guess;
}

inline double tame_reciprocal(double x) {
    double guess;
    asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(guess) : "d"(x));
    const double error = fma(-x, guess, 1.0);
    guess = fma(guess, fma(error, error, error), guess);
    guess = fma(guess, fma(-x, guess, 1.0), guess);
    asm volatile("" : "+d"(guess));
    return guess;
}
#endif

// Whether neither its square nor its reciprocal can leave the range.
inline bool is_tame(Rank pivot) {
    constexpr unsigned LEAST = sizeof(Real) == 8 ? 0xa1000000u : 0xa2000000u;
    constexpr unsigned MOST = sizeof(Real) == 8 ? 0xdf000000u : 0xdd000000u;
    return pivot.high - LEAST < MOST - LEAST;
}

inline bool is_tame(T pivot) { return is_tame(rank_of(pivot, true)); }

// Anything at all unless the pivot is tame.
inline T reciprocal_of(T pivot) {
    if (IS_COMPLEX) return conj(pivot) * tame_reciprocal(squared_modulus(pivot));
    return T(tame_reciprocal(re(pivot)));
}

// Divides by a pivot of any size, which a power of 2 makes tame. Division itself is a subroutine,
// whose registers would be lost to the kernel.
struct Divisor {
    Real scale;
    T reciprocal;

    // As in LAPACK, a zero pivot divides nothing.
    explicit Divisor(T pivot) : scale(1), reciprocal(T(1)) {
        if (pivot == T(0)) return;
        constexpr int SHIFT = sizeof(Real) == 8 ? 20 : 23, INFINITE = 0x7fffffff >> SHIFT;
        const Rank size = rank_of(T(fmax(fabs(re(pivot)), fabs(im(pivot)))), true);
        const int exponent = size.high >> SHIFT & INFINITE;
        const Rank power = {0, unsigned(max(INFINITE - 1 - exponent, 1)) << SHIFT};
        memcpy(&scale, sizeof(Real) == 8 ? &power.low : &power.high, sizeof(Real));
        reciprocal = largest_part(pivot) > LARGEST ? T(0) : reciprocal_of(pivot * scale);
    }

    T operator()(T entry) const { return entry * scale * reciprocal; }
};

// A member's row, each of whose entries takes one instruction to locate.
struct Row {
    char* first;
    int ld;

    Row(Member<T> a, int i, int left = 0) : first(reinterpret_cast<char*>(&a(i, left))), ld(a.ld) {
#ifdef __CUDA_ARCH__
        // Otherwise the compiler works out each address from the beginning.
        asm("" : "+l"(first));
        __builtin_assume(__isGlobal(first));
#endif
    }

    T& operator[](int j) const {
        return *reinterpret_cast<T*>(first + Index(ld) * int(j * sizeof(T)));
    }
};

// c - a b, in fused operations only.
template <class X>
X less_product(X c, X a, X b) {
    return c - a * b;
}

template <class X>
Complex<X> less_product(Complex<X> c, Complex<X> a, Complex<X> b) {
    return {c.re - a.re * b.re + a.im * b.im, c.im - a.re * b.im - a.im * b.re};
}
