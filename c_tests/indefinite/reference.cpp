#include "reference.hpp"

#include <algorithm>
#include <complex>

#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <lapacke.h>

namespace {

using Number = std::complex<double>;

Number number(Wide value) { return {value.re, value.im}; }
Number* data(Dense& a) { return reinterpret_cast<Number*>(a.entries.data()); }
const Number* data(const Dense& a) { return reinterpret_cast<const Number*>(a.entries.data()); }

// A block of D. Its multipliers are in the rows from `top` to `bottom`.
struct Block {
    int first, size, exchanged, partner, top, bottom;
};

// In the order of elimination; empty if the pivots are not those of one.
std::vector<Block> blocks_of(magma_uplo_t uplo, const Pivots& ipiv) {
    const int n = ipiv.rows;
    const bool lower = uplo == MagmaLower;
    std::vector<Block> blocks;
    for (int done = 0; done < n; done += blocks.back().size) {
        const int k = lower ? done : n - 1 - done, pivot = ipiv(k, 0), size = pivot > 0 ? 1 : 2;
        const int last = lower ? k + size - 1 : k - size + 1, partner = std::abs(pivot) - 1;
        if (done + size > n || ipiv(last, 0) != pivot) return {};
        if (partner < (lower ? last : 0) || partner > (lower ? n - 1 : last)) return {};
        blocks.push_back(
            {std::min(k, last), size, last, partner, lower ? last + 1 : 0, lower ? n : last});
    }
    return blocks;
}

// x = L D L' x, where `f` holds the factors in both triangles.
void apply_factors(const std::vector<Block>& blocks, const Dense& f, Number* x) {
    for (const Block& b : blocks) {
        std::swap(x[b.exchanged], x[b.partner]);
        Number sums[2] = {};
        for (int j = 0; j < b.size; ++j) {
            sums[j] = x[b.first + j];
            for (int i = b.top; i < b.bottom; ++i)
                sums[j] += conj(number(f(i, b.first + j))) * x[i];
        }
        for (int i = b.first; i < b.first + b.size; ++i) {
            x[i] = 0;
            for (int j = 0; j < b.size; ++j) x[i] += number(f(i, b.first + j)) * sums[j];
        }
    }
    for (auto b = blocks.rbegin(); b != blocks.rend(); ++b) {
        for (int j = b->first; j < b->first + b->size; ++j) {
            for (int i = b->top; i < b->bottom; ++i) x[i] += number(f(i, j)) * x[j];
        }
        std::swap(x[b->exchanged], x[b->partner]);
    }
}

}  // namespace

Dense whole(magma_uplo_t uplo, Dense a) {
    for (int j = 0; j < a.cols; ++j) {
        for (int i = j + 1; i < a.rows; ++i) {
            const Wide stored = uplo == MagmaLower ? a(i, j) : a(j, i);
            (uplo == MagmaLower ? a(j, i) : a(i, j)) = Wide(stored.re, -stored.im);
        }
    }
    return a;
}

Verdict in_range(magma_uplo_t uplo, const Pivots& ipiv) {
    return {ipiv.rows == 0 || !blocks_of(uplo, ipiv).empty(), "a pivot is out of range"};
}

Verdict factors(magma_uplo_t uplo, const Dense& a, const Dense& factored, const Pivots& ipiv) {
    if (const Verdict pivots = in_range(uplo, ipiv); !pivots.ok) return pivots;
    const Dense probes = Matrix<magmaDoubleComplex>::random(a.rows, 2), f = whole(uplo, factored);
    Dense images = probes;
    for (int j = 0; j < probes.cols; ++j)
        apply_factors(blocks_of(uplo, ipiv), f, data(images) + j * a.rows);
    return solves(uplo, a, probes, images);
}

Verdict solves(magma_uplo_t uplo, const Dense& a, const Dense& x, const Dense& b) {
    if (x.entries.empty()) return true;
    const Dense full = whole(uplo, a);
    const double residual = norm1(sum(1, product(full, x), -1, b));
    if (residual == 0) return true;
    // Stricter than LAPACK's factor n, which would hide a lost update in single precision.
    return within_threshold(residual / norm1(full) / norm1(x) / (std::sqrt(a.rows) * a.epsilon));
}

int lapack_factor(magma_uplo_t uplo, Dense& a, Pivots& ipiv) {
    // So little workspace selects the unblocked code, which is the one that reports NaN.
    Number work;
    return LAPACKE_zhetrf_work(LAPACK_COL_MAJOR, letter(uplo), a.rows, data(a), std::max(1, a.rows),
                               ipiv.data(), &work, 1);
}

Dense lapack_solve(magma_uplo_t uplo, const Dense& factored, const Pivots& ipiv, Dense b) {
    const int n = b.rows, ld = std::max(1, n);
    REQUIRE(in_range(uplo, ipiv));
    CHECK_EQ(LAPACKE_zhetrs_work(LAPACK_COL_MAJOR, letter(uplo), n, b.cols, data(factored), ld,
                                 ipiv.data(), data(b), ld),
             0);
    return b;
}

std::vector<double> lapack_eigenvalues(magma_uplo_t uplo, Dense a) {
    std::vector<double> values(a.rows);
    CHECK_EQ(LAPACKE_zheev(LAPACK_COL_MAJOR, 'N', letter(uplo), a.rows, data(a),
                           std::max(1, a.rows), values.data()),
             0);
    return values;
}

Verdict pivots_as_lapack(magma_uplo_t uplo, Dense a, const Pivots& ipiv, int info) {
    Pivots expected(a.rows, 1);
    const Verdict same_info = equal(info, lapack_factor(uplo, a, expected));
    return same_info.ok ? same_entries(ipiv, expected) : same_info;
}
