// Precedes every kernel file. PRECISION is 0 to 3 for s, d, c and z, and gives the types T and
// Real. NVRTC and hipRTC compile the same files, and have no standard headers.

#define KERNEL extern "C" __global__ void

typedef long long Index;

// Consecutive threads, whatever the hardware: a wavefront of AMD's may hold two such warps.
constexpr int WARP = 32;

#ifdef __HIP__
// hipRTC has no option that makes plain functions the device's, and its memcpy is a loop of bytes.
#pragma clang force_cuda_host_device begin
#define memcpy __builtin_memcpy
// HIP would read the blocks that a multiprocessor is to hold as wavefronts.
#define BOUNDS(threads, blocks) __launch_bounds__(threads)
#define SHUFFLE_XOR(value, mask) __shfl_xor(value, mask, WARP)
#else
#define BOUNDS(threads, blocks) __launch_bounds__(threads, blocks)
#define SHUFFLE_XOR(value, mask) __shfl_xor_sync(0xffffffffu, value, mask)
#endif

// The values of the Rust options. A Uplo arrives as a Part.
enum : Index { FULL, UPPER, LOWER };
enum : Index { NO_TRANSPOSE, TRANSPOSE, ADJOINT };
enum : Index { LEFT, RIGHT };
enum : Index { NON_UNIT, UNIT };
enum : Index { SYMMETRIC, HERMITIAN };

template <class R>
struct alignas(2 * sizeof(R)) Complex {
    R re, im;

    Complex() = default;
    Complex(R re, R im = 0) : re(re), im(im) {}
    template <class S>
    explicit Complex(Complex<S> other) : re(other.re), im(other.im) {}

    friend Complex operator-(Complex a) { return {-a.re, -a.im}; }
    friend Complex operator+(Complex a, Complex b) { return {a.re + b.re, a.im + b.im}; }
    friend Complex operator-(Complex a, Complex b) { return {a.re - b.re, a.im - b.im}; }
    friend Complex operator*(Complex a, R b) { return {a.re * b, a.im * b}; }
    friend Complex operator*(R a, Complex b) { return b * a; }
    friend Complex operator*(Complex a, Complex b) {
        return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
    }
    friend Complex operator/(Complex a, R b) { return {a.re / b, a.im / b}; }
    // Smith's method, which does not square the divisor.
    friend Complex operator/(Complex a, Complex b) {
        const R huge = sizeof(R) == 4 ? R(1.7e38) : R(8.9e307);
        if (fmax(fmax(fabs(a.re), fabs(a.im)), fmax(fabs(b.re), fabs(b.im))) > huge) {
            a = a * R(0.5);
            b = b * R(0.5);
        }
        if (fabs(b.im) > fabs(b.re)) {
            a = {a.im, -a.re};
            b = {b.im, -b.re};
        }
        const R ratio = b.im == 0 ? b.im : b.im / b.re, size = b.re + b.im * ratio;
        return {(a.re + a.im * ratio) / size, (a.im - a.re * ratio) / size};
    }
    friend bool operator==(Complex a, Complex b) { return a.re == b.re && a.im == b.im; }
    friend bool operator!=(Complex a, Complex b) { return !(a == b); }
    Complex& operator+=(Complex b) { return *this = *this + b; }
    Complex& operator-=(Complex b) { return *this = *this - b; }
    Complex& operator*=(Complex b) { return *this = *this * b; }
};

#if PRECISION % 2 == 0
typedef float Real;
[[maybe_unused]] constexpr Real EPSILON = 0x1p-24f, SMALLEST_NORMAL = 0x1p-126f,
                                LARGEST = 0x1.fffffep127f;
#else
typedef double Real;
[[maybe_unused]] constexpr Real EPSILON = 0x1p-53, SMALLEST_NORMAL = 0x1p-1022,
                                LARGEST = 0x1.fffffffffffffp1023;
#endif

#if PRECISION >= 2
constexpr bool IS_COMPLEX = true;
typedef Complex<Real> T;
typedef Complex<float> Single;
inline T from_parts(Real re, Real im) { return {re, im}; }
inline Real re(T x) { return x.re; }
inline Real im(T x) { return x.im; }
inline Real modulus(T x) { return hypot(x.re, x.im); }
#else
constexpr bool IS_COMPLEX = false;
typedef Real T;
typedef float Single;
inline T from_parts(Real re, Real) { return re; }
inline Real re(T x) { return x; }
inline Real im(T) { return 0; }
inline Real modulus(T x) { return fabs(x); }
#endif

inline T conj(T x) { return from_parts(re(x), -im(x)); }
inline T conj_if(bool conjugate, T x) { return conjugate ? conj(x) : x; }
// |re| + |im|, by which LAPACK chooses pivots.
inline Real abs1(T x) { return IS_COMPLEX ? fabs(re(x)) + fabs(im(x)) : fabs(re(x)); }
inline Real squared_modulus(T x) {
    return IS_COMPLEX ? re(x) * re(x) + im(x) * im(x) : re(x) * re(x);
}
// The larger of two sizes, or NaN if either is.
inline Real larger(Real a, Real b) { return a >= b || a != a ? a : b; }
inline Real largest_part(T x) { return larger(fabs(re(x)), fabs(im(x))); }

template <class X>
struct Matrix {
    X* first;
    Index rows, cols, ld;

    X& operator()(Index i, Index j) const { return first[i + j * ld]; }
};

template <class X>
struct Vector {
    X* first;
    Index len, inc;

    X& operator[](Index i) const { return first[i * inc]; }
};

inline bool is_in(Index part, Index i, Index j) {
    return part == FULL || (part == UPPER ? i <= j : i >= j);
}

// Calls store(i, j, load(i, j)) for each entry of a part, under Grid::entries. A thread issues all
// its loads before its first store, which is what keeps the memory system busy.
template <class Load, class Store>
void for_each_entry(Index rows, Index cols, Index part, Load load, Store store) {
    constexpr int TILE_ROWS = 256, TILE_COLS = 8;
    const Index down = (rows + TILE_ROWS - 1) / TILE_ROWS;
    const Index tiles = down * ((cols + TILE_COLS - 1) / TILE_COLS);
    for (Index tile = blockIdx.x; tile < tiles; tile += gridDim.x) {
        const Index i = tile % down * TILE_ROWS + threadIdx.x, left = tile / down * TILE_COLS;
        const auto exists = [&](Index j) { return i < rows && j < cols && is_in(part, i, j); };
        decltype(load(i, i)) values[TILE_COLS];
#pragma unroll
        for (int k = 0; k < TILE_COLS; ++k)
            if (exists(left + k)) values[k] = load(i, left + k);
#pragma unroll
        for (int k = 0; k < TILE_COLS; ++k)
            if (exists(left + k)) store(i, left + k, values[k]);
    }
}

// Calls work(block) for a linear grid's blocks. Only HIP's can be too short for an int's worth.
template <class Work>
void for_own_blocks([[maybe_unused]] Index blocks, Work work) {
#ifdef __HIP__
    for (Index block = blockIdx.x; block < blocks; block += gridDim.x) work(unsigned(block));
#else
    work(blockIdx.x);
#endif
}

// Any plain value from the lane whose number differs by mask.
template <class X>
X shuffle_xor(X value, int mask) {
    static_assert(sizeof(X) % 4 == 0, "shuffles move words");
    int words[sizeof(X) / 4];
    memcpy(words, &value, sizeof(X));
#pragma unroll
    for (int& word : words) word = SHUFFLE_XOR(word, mask);
    memcpy(&value, words, sizeof(X));
    return value;
}

// Every lane of a full warp calls it, and gets the result. combine is commutative.
template <class X, class Combine>
X warp_reduce(X value, Combine combine) {
#pragma unroll
    for (int mask = WARP / 2; mask > 0; mask /= 2) value = combine(value, shuffle_xor(value, mask));
    return value;
}

// Every thread of a block of whole warps calls it, and gets the result. It is also a barrier.
// neutral changes nothing that it is combined with.
template <class X, class Combine>
X block_reduce(X value, X neutral, Combine combine) {
    __shared__ X of_warp[1024 / WARP];
    const int thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    const int warps = blockDim.x * blockDim.y * blockDim.z / WARP, lane = thread % WARP;
    value = warp_reduce(value, combine);
    __syncthreads();
    if (lane == 0) of_warp[thread / WARP] = value;
    __syncthreads();
    return warp_reduce(lane < warps ? of_warp[lane] : neutral, combine);
}

template <class X>
X block_sum(X value) {
    return block_reduce(value, X(0), [](X a, X b) { return a + b; });
}

// Whether any thread votes for it. It is also a barrier.
inline bool block_any(bool vote) {
#ifdef __HIP__
    // In a block of one wavefront, HIP's __syncthreads_or does not order accesses to memory.
    return block_reduce(int(vote), 0, [](int a, int b) { return a | b; });
#else
    return __syncthreads_or(vote);
#endif
}

// Of sizes, which are not negative. NaN wins.
inline Real block_largest(Real size) {
    return block_reduce(size, Real(0), [](Real a, Real b) { return larger(a, b); });
}

// LAPACK's larfg, over the whole exponent range: *alpha becomes beta, and x becomes v without its
// 1. Every thread of a one-dimensional block calls it and gets tau. It begins and ends as a
// barrier.
inline T block_reflector(T* alpha, Vector<T> x) {
    __syncthreads();
    T first = *alpha;
    Real size = 0;
    for (Index i = threadIdx.x; i < x.len; i += blockDim.x) size = larger(size, largest_part(x[i]));
    size = block_largest(size);
    if (size == 0 && im(first) == 0) return T(0);

    size = fmin(fmax(fmax(size, largest_part(first)), SMALLEST_NORMAL), 1 / SMALLEST_NORMAL);
    const Real scale = scalbn(Real(1), -ilogb(size));
    first = first * scale;
    Real squares = 0;
    for (Index i = threadIdx.x; i < x.len; i += blockDim.x)
        squares += squared_modulus(x[i] * scale);
    const Real beta = -copysign(sqrt(block_sum(squares) + squared_modulus(first)), re(first));
    const T factor = T(1) / (first - T(beta));
    for (Index i = threadIdx.x; i < x.len; i += blockDim.x) x[i] = x[i] * scale * factor;
    if (threadIdx.x == 0) *alpha = T(beta / scale);
    __syncthreads();
    return (T(beta) - first) / beta;
}

// A candidate for a pivot. size must not be NaN.
struct Candidate {
    Real size;
    int index;
};

// The largest candidate, and of equals the first.
inline Candidate block_best(Candidate mine) {
    return block_reduce(mine, Candidate{-1, 0x7fffffff}, [](Candidate a, Candidate b) {
        return a.size > b.size || (a.size == b.size && a.index < b.index) ? a : b;
    });
}
