// Operands with a structure, and the full matrices that they stand for.
#pragma once

#include <tuple>

#include "harness/harness.hpp"

// Makes a random square matrix a well-conditioned triangle. What must not be read becomes NaN.
void make_triangular(HostArray& a, char uplo, char diag);
Dense full_triangular(const Dense& a, char uplo, char diag);

// `mirror` is 'T' for a symmetric matrix and 'C' for a Hermitian one.
void make_symmetric(HostArray& a, char uplo);
Dense full_symmetric(const Dense& a, char uplo, char mirror);

// The column that a one-row matrix stands for under an increment of either sign.
Dense as_column(const Dense& vector, int inc);
Dense side_by_side(const Dense& left, const Dense& right);

// result = alpha a b + beta c from the left, or alpha b a + beta c.
Verdict is_product(const Dense& result, char side, Wide alpha, const Dense& a, const Dense& b,
                   Wide beta, const Dense& c);
// a x = alpha b from the left, or x a = alpha b.
Verdict is_solution(const Dense& x, char side, Wide alpha, const Dense& a, const Dense& b);
// In one triangle, result = c beta plus alpha a a', or plus alpha a b' and its mirror image.
Verdict is_update(const Dense& result, char uplo, char mirror, Wide alpha, const Dense& a,
                  const Dense* b, Wide beta, const Dense& c);

inline Region region_of(char uplo) { return uplo == 'L' ? Region::lower : Region::upper; }
inline bool is_zero(Wide value) { return value.re == 0 && value.im == 0; }

// A random vector on the device, with its increment.
template <class T>
struct Strided : DeviceMatrix<T> {
    Strided(int n, int inc, bool is_read = true)
        : DeviceMatrix<T>(make(n, inc, is_read)), inc(inc) {}
    Dense before() const { return as_column(this->uploaded, inc); }
    Dense after() const { return as_column(this->download(), inc); }
    const int inc;

private:
    static Matrix<T> make(int n, int inc, bool is_read) {
        Matrix<T> vector(1, n, (inc < 0 ? -inc : inc) - 1);
        if (is_read) vector.randomize();
        return vector;
    }
};

// The pairs of increments to try.
struct Increments {
    int x, y;
};
constexpr Increments increments[] = {{1, 1}, {2, -3}, {-1, 2}};

// Alpha and beta: general first, then the values that routines treat apart.
struct Factors {
    Wide alpha, beta;
};
inline const Factors factors[] = {
    {{0.75, -0.5}, {-1.25, 0.5}}, {-1, 1}, {1, 0}, {0, {0.5, 2}}, {0, 0}};

template <class T>
T narrow(Wide value) {
    return scalar<T>(value.re, value.im);
}

// The orders around the back ends' block sizes.
std::vector<int> orders();

// Whether to run a variant, counted from 0. Under a slow tool or on a peer, every seventh will do.
bool is_sampled(int turn);

// Spoils one of the valid arguments at a time. Each change is a position and an illegal value; a
// pointer becomes NULL.
template <class Function, class... Arguments>
void check_refused(Routine<Function> routine, std::initializer_list<std::pair<int, int>> changes,
                   Arguments... arguments) {
    for (const auto& change : changes) {
        NOTE("%s, argument %d = %d", routine.name, change.first, change.second);
        int position = 0;
        const auto spoil = [&](auto argument) {
            using Type = decltype(argument);
            if (++position != change.first) return argument;
            if constexpr (std::is_integral_v<Type> || std::is_enum_v<Type>)
                return Type(change.second);
            else return Type{};
        };
        const std::tuple<Arguments...> spoilt{spoil(arguments)...};
        CHECK_ILLEGAL(routine.name, change.first, std::apply(routine.function, spoilt));
    }
}
