// Refinement, and each way in which it falls back to double precision.
#include <utility>

#include "harness/refusals.hpp"
#include "systems.hpp"

namespace {

const std::string methods = "NTCULQ";

template <class T>
Dense random(int m, int n) {
    return Matrix<T>::random(m, n);
}

// Whether `rows` is the order in which the pivots leave the rows, or its inverse.
Verdict is_permutation_of(const Matrix<int>& rows, const Matrix<int>& pivots, bool inverse) {
    std::vector<int> order(pivots.rows);
    for (int i = 0; i < pivots.rows; ++i) order[i] = i;
    for (int i = 0; i < pivots.rows; ++i) std::swap(order[i], order.at(pivots(i, 0) - 1));
    for (int i = 0; i < pivots.rows; ++i) {
        if (inverse ? rows(order[i], 0) != i : rows(i, 0) != order[i])
            return {false, format("row %d", i)};
    }
    return true;
}

// Returns iter.
int check_solved(char method, const Dense& a, const Dense& b, const Solution& solution) {
    CHECK_EQ(solution.info, 0);
    CHECK(within_threshold(backward_error(op(trans_of(method), a), solution.x, b)));
    if (solution.iter >= 0) CHECK(solution.a_is_unchanged);
    if (is_lu(method) && b.cols > 0 && !on_peer())
        CHECK(is_permutation_of(solution.rows, solution.pivots, method != 'N'));
    return solution.iter;
}

template <class T>
int iter_of(char method, const Dense& a, const Dense& b) {
    return check_solved(method, a, b, solve<T>(method, a, b));
}

template <class T>
void check_refines(char method, int n, int nrhs) {
    NOTE("method %c, n = %d, nrhs = %d", method, n, nrhs);
    const Dense a = coefficients(method, random<T>(method == 'Q' ? n + n / 2 : n, n));
    const int iter = iter_of<T>(method, a, product(op(trans_of(method), a), random<T>(n, nrhs)));
    // Factors in double precision would need no correction. A tiny system's residual may stay just
    // above the tolerance.
    if (n * nrhs == 0) CHECK_EQ(iter, 0);
    // MAGMA's factors come from its native sgetrf, which is inaccurate.
    else if (on_peer() && is_lu(method)) CHECK(iter != 0);
    else if (n > 30) CHECK(iter >= 1 && iter <= 6);
    else CHECK(iter >= 1 || iter == -31);
}

}  // namespace

TEST_DZ(refinement_reaches_double_precision) {
    for (char method : methods) {
        for (int n : {0, 1, 2, 33}) {
            for (int nrhs : {0, 1, 3}) check_refines<T>(method, n, nrhs);
        }
        if (!quick()) check_refines<T>(method, 128, 1), check_refines<T>(method, 257, 10);
    }
}

TEST(refinement_on_large_systems) {
    for (char method : {'N', 'L', 'Q'}) check_refines<double>(method, sized(1031, 40), 2);
}

TEST_DZ(an_exact_solution_needs_no_correction) {
    Dense b(4, 2, 0x1p-53);
    for (int i = 0; i < 4; ++i) b(i, 0) = i + 1;
    for (char method : {'N', 'T', 'U', 'L'})
        CHECK_EQ(iter_of<T>(method, nearly_singular(4, 1), b), 0);
}

TEST_DZ(entries_beyond_single_precision_give_minus_2) {
    for (char method : methods) {
        NOTE("method %c", method);
        const Dense a = coefficients(method, random<T>(20, 20)), b = random<T>(20, 2);
        const Solution solution = solve<T>(method, scaled(1e60, a), b);
        CHECK_EQ(check_solved(method, scaled(1e60, a), b, solution), -2);
        CHECK(!solution.a_is_unchanged);
        // MAGMA's LU does not notice, and returns NaN as a solution.
        if (!on_peer() || !is_lu(method)) CHECK_EQ(iter_of<T>(method, a, scaled(1e60, b)), -2);
    }
}

TEST_DZ(a_matrix_that_is_singular_in_single_precision_gives_minus_3) {
    for (char method : methods) {
        // MAGMA's QR does not look at R, and returns NaN as a solution.
        if (on_peer() && method == 'Q') continue;
        NOTE("method %c", method);
        const Dense b = random<T>(20, 2);
        CHECK_EQ(iter_of<T>(method, scaled(1e-60, coefficients(method, random<T>(20, 20))), b), -3);
        if (method != 'Q') CHECK_EQ(iter_of<T>(method, nearly_singular(20, 1e-10), b), -3);
    }
}

TEST_DZ(no_convergence_gives_minus_31) {
    // Single precision almost doubles the gap, so each step leaves half of the error.
    const Dense slow = nearly_singular(20, 0x1p-23 * 0.51), b = random<T>(20, 2);
    for (char method : methods) {
        NOTE("method %c", method);
        if (method != 'Q') {
            const int iter = iter_of<T>(method, slow, b);
            CHECK(iter == -31 || iter > 10);
        }
        // These right-hand sides vanish in single precision.
        CHECK_EQ(iter_of<T>(method, coefficients(method, random<T>(20, 20)), scaled(1e-60, b)),
                 -31);
    }
}

TEST_DZ(an_ill_conditioned_matrix_is_solved_in_double_precision) {
    ours_only("MAGMA takes a solution that overflowed for converged");
    const int n = 10;
    Dense hilbert(n, n, 0x1p-53);
    for (int k = 0; k < n * n; ++k) hilbert(k % n, k / n) = 1.0 / (k % n + k / n + 1);
    for (char method : methods) {
        NOTE("method %c", method);
        const Dense b = random<T>(n, 2);
        CHECK(iter_of<T>(method, hilbert, b) < 0);
        // Only the solution is beyond single precision.
        const Dense a = scaled(1e-25, coefficients(method, random<T>(n, n)));
        CHECK_EQ(iter_of<T>(method, a, scaled(1e25, b)), -31);
    }
}

TEST_DZ(least_squares_without_an_exact_solution) {
    const Dense a = coefficients('Q', random<T>(45, 20)), b = random<T>(45, 3);
    const Solution solution = solve<T>('Q', a, b);
    CHECK(solution.info == 0 && solution.iter == -31);
    const Dense adjoint = op('C', a);
    CHECK(within_threshold(backward_error(product(adjoint, a), solution.x, product(adjoint, b))));
}

TEST_DZ(a_singular_matrix_gives_info) {
    Dense a = nearly_singular(20, 1);
    a(6, 6) = 0;
    for (char method : methods) {
        if (on_peer() && method == 'Q') continue;
        NOTE("method %c", method);
        const Solution solution = solve<T>(method, a, random<T>(20, 1));
        CHECK_EQ(solution.info, 7);
        CHECK_EQ(solution.iter, -3);
    }
}

TEST_DZ(nan_is_never_taken_for_convergence) {
    ours_only("MAGMA takes it so");
    for (char method : methods) {
        NOTE("method %c", method);
        Dense a = coefficients(method, random<T>(20, 20)), b = random<T>(20, 2), spoilt = b;
        spoilt(4, 1) = NAN;
        const Solution solution = solve<T>(method, a, spoilt);
        CHECK(solution.info == 0 && solution.iter == -31 && std::isnan(solution.x(4, 1).re));
        Dense x = solution.x;
        x.cols = b.cols = 1;
        CHECK(within_threshold(backward_error(op(trans_of(method), a), x, b)));

        a(5, 5) = NAN;
        const Solution other = solve<T>(method, a, b);
        CHECK(other.iter < 0);
        if (is_cholesky(method)) CHECK_EQ(other.info, 6);
        else CHECK(other.info > 0 || std::isnan(other.x(5, 0).re));
    }
}

TEST_DZ(getrs_solves_with_factors_in_single_precision) {
    for (char trans : {'N', 'T', 'C'}) {
        for (auto [n, nrhs] : {std::pair{0, 2}, {3, 0}, {1, 1}, {33, 1}, {sized(260, 9), 9}}) {
            NOTE("trans = %c, n = %d, nrhs = %d", trans, n, nrhs);
            const Dense a = coefficients('N', random<T>(n, n)), b = random<T>(n, nrhs);
            const DeviceMatrix<Single<T>> da(stored<Single<T>>(a)),
                work(Matrix<Single<T>>(n * nrhs, 1));
            Matrix<int> pivots(n, 1), rows(n, 1);
            int info = 99;
            DZ(magma_sgetrf_gpu, magma_cgetrf_gpu)(n, n, da, da.ld, pivots.data(), &info);
            magma_swp2pswp(magma_trans_const(trans), n, pivots.data(), rows.data());
            const DeviceMatrix<int> drows(rows);
            const DeviceMatrix<T> db(stored<T>(b)), dx(Matrix<T>(n, nrhs, 1));
            for (const DeviceMatrix<T>* x : {&dx, &db}) {
                CHECK(db.unchanged());
                info = 99;
                DZ(magma_dsgetrs_gpu, magma_zcgetrs_gpu)(magma_trans_const(trans), n, nrhs, da,
                                                         da.ld, drows, db, db.ld, *x, x->ld, work,
                                                         &info);
                CHECK_EQ(info, 0);
                CHECK(within_threshold(backward_error(op(trans, a), x->download(), b) * 0x1p-29));
            }
            work.download();
        }
    }
}

TEST(refinement_from_eight_threads) {
    ours_only("MAGMA's threads share one overflow flag");
    const int device = current_device();
    in_threads(8, [&](int index) {
        magma_setdevice(device);
        check_refines<double>(methods[index % 6], sized(90, 31) + index, 2);
    });
}

TEST(illegal_arguments_to_the_mixed_solvers) {
    const auto square = Matrix<double>::random(4, 4, 0);
    const DeviceMatrix<double> a(square), b(square), x(square), workd(square);
    const DeviceMatrix<float> works(Matrix<float>::random(4, 8, 0));
    const DeviceMatrix<int> rows(Matrix<int>::random(4, 1));
    int pivots[4], iter = 0, info = 0;
    for (int position : {1, 2, 4, 8, 10}) {
        const Spoil s{position};
        CHECK_ILLEGAL(
            "magma_dsgesv_gpu", position,
            magma_dsgesv_gpu(MagmaNoTrans, s(1, 4, -1), s(2, 4, -1), a, s(4, 4, 3), pivots, rows, b,
                             s(8, 4, 3), x, s(10, 4, 3), workd, works, &iter, &info));
    }
    for (int position : {1, 2, 3, 5, 8, 10}) {
        const Spoil s{position};
        CHECK_ILLEGAL(
            "magma_dsgetrs_gpu", position,
            magma_dsgetrs_gpu(s(1, MagmaTrans, magma_trans_t(0)), s(2, 4, -1), s(3, 4, -1), works,
                              s(5, 4, 3), rows, b, s(8, 4, 3), x, s(10, 4, 3), works, &info));
    }
    for (int position : {1, 2, 4, 7, 9}) {
        const Spoil s{position};
        CHECK_ILLEGAL("magma_dsposv_gpu", position,
                      magma_dsposv_gpu(MagmaLower, s(1, 4, -1), s(2, 4, -1), a, s(4, 4, 3), b,
                                       s(7, 4, 3), x, s(9, 4, 3), workd, works, &iter, &info));
    }
    for (int position : {1, 2, 3, 5, 7, 9}) {
        const Spoil s{position};
        CHECK_ILLEGAL("magma_dsgeqrsv_gpu", position,
                      magma_dsgeqrsv_gpu(s(1, 4, -1), s(2, 3, 5), s(3, 4, -1), a, s(5, 4, 3), b,
                                         s(7, 4, 3), x, s(9, 3, 2), &iter, &info));
    }
    if (on_peer()) return;
    CHECK_ILLEGAL("magma_dsgesv_gpu", 1,
                  magma_dsgesv_gpu(magma_trans_t(0), 4, 4, a, 4, pivots, rows, b, 4, x, 4, workd,
                                   works, &iter, &info));
    CHECK_ILLEGAL("magma_dsposv_gpu", 1,
                  magma_dsposv_gpu(MagmaFull, 4, 4, a, 4, b, 4, x, 4, workd, works, &iter, &info));
}

TEST_IN_CHILD(too_little_memory_for_the_single_copy, cpu_backend, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("the limit is our own");
    const int n = 600;
    const DeviceMatrix<double> a(Matrix<double>::random(n, n)), b(Matrix<double>::random(n, 1));
    const DeviceMatrix<double> x(Matrix<double>(n, 1));
    int iter = 0, info = 0;
    CHECK_OUT_OF_MEMORY(magma_dsgeqrsv_gpu(n, n, 1, a, a.ld, b, b.ld, x, x.ld, &iter, &info));
}
