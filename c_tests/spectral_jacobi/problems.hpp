// Batches for the SVD and the Hermitian eigensolver, and the checks of their results.
#pragma once

#include "harness/batch.hpp"
#include "harness/harness.hpp"
#include "harness/spectra.hpp"

namespace jacobi {

using namespace harness;
using Members = std::vector<HostArray>;

// The sizes of an entry and of its parts. Only the calls of the routines are templates.
struct Precision {
    size_t entry, part;

    // Of NaN.
    HostArray matrix(int rows, int cols) const {
        return {entry, part, rows, cols, default_padding};
    }
    Precision real() const { return {part, part}; }
};

template <class T>
constexpr Precision precision_of{sizeof(T), sizeof(Real<T>)};

// One of each spectrum.
Members hard_members(Precision precision, int rows, int cols, Structure structure);
Members random_members(Precision precision, int count, int rows, int cols, Structure structure);

// What both problems have. The members are repeated until there are `count`. Those with NaN or Inf
// must fail, and the others be solved.
struct Problem {
    Problem(const Members& members, int count);

    const Precision precision;
    const int m, n, count;
    const Members inputs;
    DeviceArrays a, values;
    DeviceIntegers infos;
};

struct Svd : Problem {
    Svd(const Members& members, int count, magma_vec_t jobu = MagmaVec,
        magma_vec_t jobv = MagmaSomeVec);
    void check(bool is_u_over_a = false);

    const magma_vec_t jobu, jobv;
    DeviceArrays u, v;
};

struct Eigen : Problem {
    // The other triangle and the diagonal's imaginary parts become NaN.
    Eigen(const Members& members, int count, magma_uplo_t uplo, magma_vec_t jobz = MagmaVec);
    void check();

    const Members whole;
    const magma_uplo_t uplo;
    const magma_vec_t jobz;
};

template <class T>
int solve(Svd& p, magma_queue_t queue, bool is_u_over_a = false) {
    const auto gesvj = SDCZ(magma_sgesvj_batched, magma_dgesvj_batched, magma_cgesvj_batched,
                            magma_zgesvj_batched);
    const bool with_u = p.jobu != MagmaNoVec, with_v = p.jobv != MagmaNoVec;
    return gesvj(p.jobu, p.jobv, p.m, p.n, p.a.as<T>(), p.a.ld, p.values.as<Real<T>>(),
                 with_u ? (is_u_over_a ? p.a : p.u).as<T>() : nullptr, with_u ? p.u.ld : 1,
                 with_v ? p.v.as<T>() : nullptr, with_v ? p.v.ld : 1, p.infos, p.count, queue);
}

template <class T>
auto heev() {
    return SDCZ(magmars_ssyev_batched, magmars_dsyev_batched, magmars_cheev_batched,
                magmars_zheev_batched);
}

template <class T>
int solve(Eigen& p, magma_queue_t queue) {
    return heev<T>()(p.jobz, p.uplo, p.n, p.a.as<T>(), p.a.ld, p.values.as<Real<T>>(), p.infos,
                     p.count, queue);
}

// Solves and checks in one precision. Making one skips the case on MAGMA 2.9.0.
class Solver {
public:
    template <class T>
    static Solver of() {
        return {precision_of<T>, solve<T>, solve<T>};
    }

    // A count of 0 stands for one of each member.
    void svd(const Members& members, int count = 0, magma_vec_t jobu = MagmaVec,
             magma_vec_t jobv = MagmaSomeVec, bool is_u_over_a = false) const;
    void eigen(const Members& members, int count = 0, magma_uplo_t uplo = MagmaLower,
               magma_vec_t jobz = MagmaVec) const;

    const Precision precision;

private:
    using SolveSvd = int (*)(Svd&, magma_queue_t, bool);
    using SolveEigen = int (*)(Eigen&, magma_queue_t);
    Solver(Precision precision, SolveSvd svd, SolveEigen eigen);

    const SolveSvd svd_;
    const SolveEigen eigen_;
    const Queue queue_;
};

}  // namespace jacobi
