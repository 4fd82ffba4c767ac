// The range of a member of a batch.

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
