// Eigenvalues of Hermitian matrices, and the SVD.
#include "solver/exports.hpp"

namespace hip_double {
namespace {

bool has_vectors(hipsolverEigMode_t job) {
    require(job == HIPSOLVER_EIG_MODE_VECTOR || job == HIPSOLVER_EIG_MODE_NOVECTOR,
            "that is no eigenvalue mode", Flaw::enumerator);
    return job == HIPSOLVER_EIG_MODE_VECTOR;
}

template <class T>
void syevd_query(const Call& call, hipsolverEigMode_t job, hipblasFillMode_t uplo, int n, const T*,
                 int lda, const Real<T>*, int* bytes) {
    is_upper(uplo);
    call.matrix<T>(nullptr, n, n, lda, false);
    *bytes = workspace_bytes<T>(n * (has_vectors(job) ? 3 * Index(n) + 64 : 64));
}

template <class T>
void syevd(const Call& call, hipsolverEigMode_t job, hipblasFillMode_t uplo, int n, T* A, int lda,
           Real<T>* W, T* work, int lwork, int* info) {
    int needed;
    syevd_query<T>(call, job, uplo, n, A, lda, W, &needed);
    const auto a = call.matrix(A, n, n, lda);
    const auto values = call.vector(W, n, 1);
    const bool upper = is_upper(uplo), vectors = has_vectors(job);
    run_solver(call, work, lwork, needed, info, [=] {
        const Scratch<T> read(n, n);
        read.for_each([&](Index i, Index j) {
            if (is_stored(upper, i, j)) read.at(i, j) = i == j ? T(std::real(a(i, j))) : a(i, j);
        });
        if (is_out_of_range<T>(read)) return spoil(values), 0;
        const int failures =
            LAPACKE_FOR_T(syevd, heevd)(LAPACK_COL_MAJOR, vectors ? 'V' : 'N', upper ? 'U' : 'L', n,
                                        read.first, std::max(n, 1), W);
        a.for_each([&](Index i, Index j) {
            if (vectors || is_stored(upper, i, j)) a.at(i, j) = read(i, j);
        });
        return failures;
    });
}

// It is not told the jobs, so it gives what the costliest needs.
template <class T>
void gesvd_query(const Call&, int m, int n, int* bytes) {
    require(m >= 0 && n >= 0, "a size is negative");
    const Index order = std::min(m, n);
    *bytes = workspace_bytes<T>(Index(m) * n + order * order + 64 * Index(m + n));
}

// How many vectors of that length a job puts in an array of their own.
int separate_vectors(signed char job, int length, int order) {
    require(job == 'A' || job == 'S' || job == 'O' || job == 'N', "that is no job");
    return job == 'A' ? length : job == 'S' ? order : 0;
}

// Unlike cuSOLVER's, it takes wide matrices. V comes as its adjoint.
template <class T>
void gesvd(const Call& call, signed char left, signed char right, int m, int n, T* A, int lda,
           Real<T>* S, T* U, int ldu, T* V, int ldv, T* work, int lwork, Real<T>* unconverged,
           int* info) {
    int needed;
    gesvd_query<T>(call, m, n, &needed);
    const int order = std::min(m, n), columns = separate_vectors(left, m, order);
    require(left != 'O' || right != 'O', "only one side can overwrite the matrix");
    require(ldu >= 1 && ldv >= 1, "a leading dimension is below 1");
    call.matrix(U, columns ? m : 0, columns, ldu);
    const auto v = call.matrix(V, separate_vectors(right, n, order), n, ldv);
    if (unconverged) call.vector(unconverged, std::max(order - 1, 0), 1);
    const auto a = call.matrix(A, m, n, lda);
    const auto values = call.vector(S, order, 1);
    run_solver(call, work, lwork, needed, info, [=] {
        if (is_out_of_range(a)) return spoil(values), 0;
        const Scratch<Real<T>> rest(order, 1);
        const Scratch<T> own_a(a), own_v(v.rows, v.cols);
        const int failures = LAPACKE_FOR_T(gesvd, gesvd)(
            LAPACK_COL_MAJOR, left, right, m, n, own_a.first, std::max(m, 1), S, U, ldu,
            own_v.first, std::max<int>(v.rows, 1), unconverged ? unconverged : rest.first);
        assign<T>(a, own_a);
        assign<T>(v, own_v);
        if (left != 'O' && right != 'O') spoil(a);
        return failures;
    });
}

}  // namespace
}  // namespace hip_double

SOLVERS(syevd, heevd)
SOLVERS(gesvd, gesvd)
