// Level 1.
#include <array>

#include "blas/exports.hpp"

namespace hip_double {
namespace {

// Over a tree, as on a GPU. The range is not empty.
template <class Leaf, class Join>
auto reduce(Index begin, Index end, const Leaf& leaf, const Join& join) -> decltype(leaf(0)) {
    if (end - begin == 1) return leaf(begin);
    const Index middle = (begin + end) / 2;
    return join(reduce(begin, middle, leaf, join), reduce(middle, end, leaf, join));
}

template <class Leaf>
auto sum_up(Index n, Leaf leaf) {
    return n > 0 ? reduce(0, n, leaf, std::plus()) : decltype(leaf(0))(0);
}

// The routines of one vector take it as empty unless its increment is positive.
template <class T>
View<T> ascending(const Call& call, const T* x, Index n, Index inc) {
    return call.any_vector(x, inc > 0 ? n : 0, inc);
}

template <class T, bool conjugates = false>
void dot(const Call& call, Index n, const T* X, Index incx, const T* Y, Index incy, T* result) {
    const auto x = call.any_vector(X, n, incx).mirrored(conjugates),
               y = call.any_vector(Y, n, incy);
    call.run_for(result, sizeof(T),
                 [=] { *result = sum_up(n, [&](Index i) { return x(0, i) * y(i); }); });
}

// rocBLAS does not scale, so the squares overflow and underflow.
template <class T, bool is_euclidean>
void vector_norm(const Call& call, Index n, const T* X, Index inc, Real<T>* result) {
    const auto x = ascending(call, X, n, inc);
    call.run_for(result, sizeof *result, [=] {
        const Real<T> sum = sum_up(
            x.rows, [&](Index i) { return is_euclidean ? std::norm(x(i)) : sum_of_parts(x(i)); });
        *result = is_euclidean ? std::sqrt(sum) : sum;
    });
}

// As in rocBLAS, a NaN hides whatever it meets on its way up the tree.
template <class T, class Integer, bool is_largest>
void extreme(const Call& call, Index n, const T* X, Index inc, Integer* result) {
    const auto x = ascending(call, X, n, inc);
    call.run_for(result, sizeof *result, [=] {
        const auto better = [&](Index i, Index j) {
            const Real<T> first = sum_of_parts(x(i)), second = sum_of_parts(x(j));
            return (is_largest ? second > first : second < first) ? j : i;
        };
        *result = x.rows ? 1 + reduce(0, x.rows, [](Index i) { return i; }, better) : 0;
    });
}

// Even a factor of 0 multiplies, so NaN stays.
template <class T, bool is_real = false>
void scal(const Call& call, Index n, const Factor<T, is_real>* Alpha, T* X, Index inc) {
    const auto alpha = call.scalar(Alpha);
    const auto x = ascending(call, X, n, inc);
    call.run([=] {
        for (Index i = 0; i < x.rows && *alpha != Real<T>(1); ++i) x.at(i) *= *alpha;
    });
}

template <class T, class Change>
void change_pairs(const Call& call, Index n, const T* X, Index incx, const T* Y, Index incy,
                  Change change) {
    const auto x = call.any_vector(X, n, incx), y = call.any_vector(Y, n, incy);
    call.run([=] {
        for (Index i = 0; i < n; ++i) change(x.at(i), y.at(i));
    });
}

template <class T>
void axpy(const Call& call, Index n, const T* Alpha, const T* X, Index incx, T* Y, Index incy) {
    const auto alpha = call.scalar(Alpha);
    change_pairs(call, n, X, incx, Y, incy, [=](T x, T& y) { y += term(*alpha, x); });
}

template <class T>
void copy_vector(const Call& call, Index n, const T* X, Index incx, T* Y, Index incy) {
    change_pairs(call, n, X, incx, Y, incy, [](T x, T& y) { y = x; });
}

template <class T>
void swap_vectors(const Call& call, Index n, T* X, Index incx, T* Y, Index incy) {
    change_pairs(call, n, X, incx, Y, incy, [](T& x, T& y) { std::swap(x, y); });
}

template <class T>
void rot(const Call& call, Index n, T* X, Index incx, T* Y, Index incy, const Real<T>* C,
         const T* S) {
    const auto c = call.scalar(C);
    const auto s = call.scalar(S);
    change_pairs(call, n, X, incx, Y, incy, [=](T& x, T& y) {
        const T old = x;
        x = *c * old + *s * y;
        y = *c * y - conjugate(*s) * old;
    });
}

template <class T>
void rotm(const Call& call, Index n, T* X, Index incx, T* Y, Index incy, const T* Param) {
    const auto param = call.scalar(reinterpret_cast<const std::array<T, 5>*>(Param));
    change_pairs(call, n, X, incx, Y, incy, [=](T& x, T& y) {
        auto [flag, h11, h21, h12, h22] = *param;
        if (flag == -2) return;
        if (flag == 0) h11 = h22 = 1;
        if (flag > 0) h21 = -1, h12 = 1;
        const T old = x;
        x = h11 * old + h12 * y;
        y = h21 * old + h22 * y;
    });
}

}  // namespace
}  // namespace hip_double

#define REDUCTIONS(T, real, index)                           \
    BOTH_WIDTHS(real##nrm2, vector_norm<T, true>)            \
    BOTH_WIDTHS(real##asum, vector_norm<T, false>)           \
    EXPORT(hipblas##index##amax, extreme<T, int, true>)      \
    EXPORT(hipblas##index##amin, extreme<T, int, false>)     \
    EXPORT(hipblas##index##amax_64, extreme<T, Index, true>) \
    EXPORT(hipblas##index##amin_64, extreme<T, Index, false>)
REDUCTIONS(float, S, Is)
REDUCTIONS(double, D, Id)
REDUCTIONS(Complex, Sc, Ic)
REDUCTIONS(DoubleComplex, Dz, Iz)
REAL_ONES(dot, dot)
COMPLEX_ONES(dotu, dot)
CONJUGATING_ONES(dotc, dot)
ALL_FOUR(scal, scal)
BOTH_WIDTHS(Csscal, scal<Complex, true>)
BOTH_WIDTHS(Zdscal, scal<DoubleComplex, true>)
ALL_FOUR(axpy, axpy)
ALL_FOUR(copy, copy_vector)
ALL_FOUR(swap, swap_vectors)
ALL_FOUR(rot, rot)
REAL_ONES(rotm, rotm)
