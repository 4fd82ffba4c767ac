// The scale of a member of a batch, and the order of its values.

// A power of 2 in two factors, because the whole may be out of range.
struct Scale {
    Real first, second;

    // It takes `largest` to about 2^target, unless that is 0, infinite or NaN.
    Scale(Real largest, int target) {
        const int exponent = largest > 0 && largest <= LARGEST ? target - ilogb(largest) : 0;
        first = scalbn(Real(1), exponent / 2);
        second = scalbn(Real(1), exponent - exponent / 2);
    }

    T of(T x) const { return x * first * second; }
    Real undone(Real x) const { return x / first / second; }
};

// What a member that failed gets for results.
inline Real not_a_number() { return Real(__int_as_float(0x7fffffff)); }

// The place of values[j] among them all, from the smallest up.
inline int rank_among(const Real* values, int count, int j) {
    const Real mine = values[j];
    int below = 0;
#pragma unroll 2
    for (int other = 0; other < count; ++other)
        below += values[other] < mine || (values[other] == mine && other < j);
    return below;
}
