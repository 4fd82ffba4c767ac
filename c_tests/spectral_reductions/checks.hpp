// Verdicts on reductions. LAPACK forms each unitary factor from the stored reflectors.
#pragma once

#include "harness/harness.hpp"
#include "harness/spectra.hpp"

namespace reductions {

using namespace harness;

struct Case {
    Spectrum spectrum;
    int rows, cols;
};

// Every spectrum at one size, and random matrices of sizes around the registers and the panels.
std::vector<Case> square_cases();
// Those, and wide and tall ones.
std::vector<Case> rectangular_cases();

Dense tridiagonal_q(magma_uplo_t uplo, const Dense& reduced, const Dense& tau);
// The whole of Q, or of Pᴴ.
Dense bidiagonal_factor(magma_vect_t vect, const Dense& reduced, const Dense& tau);
Dense hessenberg_q(int ilo, int ihi, const Dense& reduced, const Dense& tau);

Verdict is_tridiagonal_form(magma_uplo_t uplo, const Dense& a, const Dense& reduced, const Dense& d,
                            const Dense& e, const Dense& tau);
Verdict is_bidiagonal_form(const Dense& a, const Dense& reduced, const Dense& d, const Dense& e,
                           const Dense& tau_q, const Dense& tau_p);
Verdict is_hessenberg_form(int ilo, int ihi, const Dense& a, const Dense& reduced,
                           const Dense& tau);
// Whether t holds larft's T for every block of reflectors but the last.
Verdict are_block_factors(int ilo, int ihi, const Dense& reduced, const Dense& tau, const Dense& t);

// Against the top left corner of `expected`.
Verdict is_close(const Dense& actual, const Dense& expected);
Verdict is_product(const Dense& result, magma_side_t side, magma_trans_t trans, const Dense& q,
                   const Dense& c);
bool is_finite(const Dense& a);

// Puts NaN where a routine must not read: in the other triangle and the diagonal's imaginary parts.
void poison_unused(magma_uplo_t uplo, HostArray& a);
// Makes the matrix triangular outside the rows and columns ilo to ihi.
void deflate(int ilo, int ihi, HostArray& a);

inline Region region_of(magma_uplo_t uplo) {
    return uplo == MagmaLower ? Region::lower : Region::upper;
}

template <class T>
constexpr magma_trans_t adjoint = is_complex<T> ? MagmaConjTrans : MagmaTrans;

// An output vector, of which a routine may write only the entries.
template <class T>
struct Output : Matrix<T> {
    explicit Output(int len) : Matrix<T>(len < 0 ? 0 : len, 1), before(*this) {}
    ~Output() override { CHECK(changed_only(Region::entries, before, *this)); }
    const HostArray before;
};

// A matrix that an order-n factor can multiply from this side.
template <class T>
Matrix<T> random_target(magma_side_t side, int n, int breadth) {
    return random_operand<T>(side == MagmaLeft ? 'N' : 'T', n, breadth);
}

}  // namespace reductions
