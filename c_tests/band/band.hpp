// Band matrices, every door to their routines, and checks of the results.
#pragma once

#include "harness/harness.hpp"

struct Band {
    int m, n, kl, ku;

    int stored_rows() const { return 2 * kl + ku + 1; }
    int steps() const { return m < n ? m : n; }
    // The matrix's row that a place in column j of the storage stands for.
    int row(int place, int j) const { return j + place - kl - ku; }
    bool exists(int place, int j) const { return row(place, j) >= 0 && row(place, j) < m; }
};

// The room for fill-in and the corners hold NaN, except for the real MAGMA, which uses them.
template <class T>
Matrix<T> random_band(Band band, double scale = 1) {
    const auto random = Matrix<T>::random(band.stored_rows(), band.n);
    Matrix<T> ab(random.rows, random.cols);
    for (int j = 0; j < band.n; ++j) {
        for (int place = 0; place < ab.rows; ++place) {
            const Wide entry = random(place, j);
            if (place >= band.kl && band.exists(place, j)) {
                ab(place, j) = scalar<T>(scale * entry.re, scale * entry.im);
            } else if (on_peer()) {
                ab(place, j) = scalar<T>(0);
            }
        }
    }
    return ab;
}

template <class T>
void set_column(Band band, Matrix<T>& ab, int j, double value) {
    for (int place = band.kl; place < ab.rows; ++place) {
        if (band.exists(place, j)) ab(place, j) = scalar<T>(value);
    }
}

Verdict are_pivots_in_band(Band band, const Matrix<int>& pivots);
// The backward error after dividing by `scale`, the corners' bits, and LAPACK's info and pivots.
void check_factors(Band band, const HostArray& before, const HostArray& after,
                   const Matrix<int>& pivots, int info, double scale = 1);
Verdict solves(Band band, const Dense& ab, const Dense& x, const Dense& b, char trans = 'N');

template <class T>
struct Routines {
    static auto gbtrf() {
        return SDCZ(magma_sgbtrf_native, magma_dgbtrf_native, magma_cgbtrf_native,
                    magma_zgbtrf_native);
    }
    static auto gbtrf_work() {
        return SDCZ(magma_sgbtrf_native_work, magma_dgbtrf_native_work, magma_cgbtrf_native_work,
                    magma_zgbtrf_native_work);
    }
    static auto gbsv() {
        return SDCZ(magma_sgbsv_native, magma_dgbsv_native, magma_cgbsv_native, magma_zgbsv_native);
    }
    static auto gbsv_work() {
        return SDCZ(magma_sgbsv_native_work, magma_dgbsv_native_work, magma_cgbsv_native_work,
                    magma_zgbsv_native_work);
    }
};
