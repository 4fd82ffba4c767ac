// Strided matrices, and the one product that the double takes from OpenBLAS.
#pragma once

#include <cblas.h>

#include <climits>
#include <complex>
#include <cstdint>
#include <memory>

namespace hip_double {

using Index = int64_t;
using Complex = std::complex<float>;
using DoubleComplex = std::complex<double>;

template <class T>
using Real = decltype(std::abs(T()));
template <class T>
constexpr bool is_complex = std::is_same_v<T, Complex> || std::is_same_v<T, DoubleComplex>;

template <class T>
T conjugate(T x) {
    if constexpr (is_complex<T>) return std::conj(x);
    else return x;
}

template <class T>
Real<T> sum_of_parts(T x) {
    return std::abs(std::real(x)) + std::abs(std::imag(x));
}

// The one of four functions that suits T.
template <class T, class S, class D, class C, class Z>
auto by_precision(S s, D d, C c, Z z) {
    if constexpr (std::is_same_v<T, float>) return s;
    else if constexpr (std::is_same_v<T, double>) return d;
    else if constexpr (std::is_same_v<T, Complex>) return c;
    else return z;
}

// A vector is a matrix of one column.
template <class T>
struct View {
    T* first;
    Index rows, cols, down, across;
    bool is_conjugated = false;

    T& at(Index i, Index j = 0) const { return first[i * down + j * across]; }
    T operator()(Index i, Index j = 0) const {
        return is_conjugated ? conjugate(at(i, j)) : at(i, j);
    }
    View block(Index i, Index j, Index height, Index width) const {
        return {first + i * down + j * across, height, width, down, across, is_conjugated};
    }
    View mirrored(bool conjugates) const {
        return {first, cols, rows, across, down, is_conjugated != conjugates};
    }
    template <class Visit>
    void for_each(Visit visit) const {
        for (Index j = 0; j < cols; ++j)
            for (Index i = 0; i < rows; ++i) visit(i, j);
    }
};

// A matrix of zeros, or a packed copy. It has a spare column, since OpenBLAS's zgemv reads one
// entry beyond a row.
template <class T>
struct Scratch : View<T> {
    Scratch(Index rows, Index cols)
        : View<T>{new T[rows * (cols + 1)](), rows, cols, 1, rows}, entries(this->first) {}
    explicit Scratch(const View<T>& source) : Scratch(source.rows, source.cols) {
        source.for_each([&](Index i, Index j) { this->at(i, j) = source(i, j); });
    }
    std::unique_ptr<T[]> entries;
};

template <class T>
void assign(const View<T>& target, const View<T>& source) {
    target.for_each([&](Index i, Index j) { target.at(i, j) = source(i, j); });
}

template <class T>
void spoil(const View<T>& a) {
    a.for_each([&](Index i, Index j) { a.at(i, j) = NAN; });
}

// A factor of 0 hides NaN.
template <class T>
T term(T factor, T x) {
    return factor == T(0) ? T(0) : factor == T(1) ? x : factor * x;
}

template <class T>
bool is_column_major(const View<T>& a) {
    return a.down == 1 && a.across >= a.rows && a.across <= INT_MAX;
}

// c = alpha a b + beta c.
template <class T>
void multiply(T alpha, const View<T>& a, const View<T>& b, T beta, const View<T>& c) {
    if (c.rows == 0 || c.cols == 0) return;
    if (alpha == T(0) || a.cols == 0)
        return c.for_each([&](Index i, Index j) { c.at(i, j) = term(beta, c(i, j)); });
    if (!is_column_major(c)) {
        const Scratch<T> packed(c);
        multiply<T>(alpha, a, b, beta, packed);
        return assign<T>(c, packed);
    }
    const auto is_plain = [](const View<T>& x) { return is_column_major(x) && !x.is_conjugated; };
    const auto suits = [&](const View<T>& x) {
        return is_plain(x) || is_column_major(x.mirrored(false));
    };
    if (!suits(a)) return multiply<T>(alpha, Scratch<T>(a), b, beta, c);
    if (!suits(b)) return multiply<T>(alpha, a, Scratch<T>(b), beta, c);

    const auto op = [&](const View<T>& x) {
        return is_plain(x) ? CblasNoTrans : x.is_conjugated ? CblasConjTrans : CblasTrans;
    };
    const auto ld = [&](const View<T>& x) { return is_plain(x) ? x.across : x.down; };
    const auto factor = [](const T& x) {
        if constexpr (is_complex<T>) return &x;
        else return x;
    };
    // Only this thread can reach device memory.
    if (openblas_get_num_threads() != 1) openblas_set_num_threads(1);
    by_precision<T>(cblas_sgemm, cblas_dgemm, cblas_cgemm, cblas_zgemm)(
        CblasColMajor, op(a), op(b), c.rows, c.cols, a.cols, factor(alpha), a.first, ld(a), b.first,
        ld(b), factor(beta), c.first, c.across);
}

}  // namespace hip_double
