// One routine for each way in which a v1 call can differ from its twin with a queue.
#include "v1/v1.hpp"

TEST_SDCZ(a_chain_of_calls_without_a_result) {
    auto trmm = SDCZ(magma_strmm, magma_dtrmm, magma_ctrmm, magma_ztrmm);
    auto laset = SDCZ(magmablas_slaset, magmablas_dlaset, magmablas_claset, magmablas_zlaset);
    auto gemm = SDCZ(magmablas_sgemm, magmablas_dgemm, magmablas_cgemm, magmablas_zgemm);
    const auto a = Matrix<T>::random(7, 4), b = Matrix<T>::random(7, 5);
    Queue own;
    for (magma_queue_t queue : {own.handle, magma_queue_t()}) {
        const DeviceMatrix<T> da(a), db(b), dc(Matrix<T>(4, 5)), twice(Matrix<T>(7, 7));
        const Current current(queue);
        laset(MagmaUpper, 7, 7, scalar<T>(0), scalar<T>(2), twice, twice.ld);
        trmm(MagmaLeft, MagmaUpper, MagmaNoTrans, MagmaNonUnit, 7, 5, scalar<T>(-2), twice,
             twice.ld, db, db.ld);
        gemm(MagmaConjTrans, MagmaNoTrans, 4, 5, 7, scalar<T>(0.25), da, da.ld, db, db.ld,
             scalar<T>(0), dc, dc.ld);
        CHECK(is_gemm(dc.download(), 'C', 'N', -1, a, b, 0, dc.uploaded));
    }
}

TEST_SDCZ(integer_real_and_complex_results) {
    auto iamax = SDCZ(magma_isamax, magma_idamax, magma_icamax, magma_izamax);
    auto dot = SDCZ(magma_sdot, magma_ddot, magma_cdotc, magma_zdotc);
    auto lanhe = SDCZ(magmablas_slansy, magmablas_dlansy, magmablas_clanhe, magmablas_zlanhe);
    Matrix<T> a(2, 2);
    a(0, 0) = scalar<T>(1), a(0, 1) = scalar<T>(2, 1);
    a(1, 0) = scalar<T>(-6), a(1, 1) = scalar<T>(3);
    const DeviceMatrix<T> da(a);
    const DeviceMemory<Real<T>> work(2);
    CHECK_EQ(iamax(2, da, 1), 2);
    CHECK_EQ(lanhe(MagmaOneNorm, MagmaLower, 2, da, da.ld, work, 2), 9);
    const Wide first_row_by_second = dot(2, da, da.ld, da.data() + 1, da.ld);
    CHECK_EQ(first_row_by_second.re, 0);
    CHECK_EQ(first_row_by_second.im, is_complex<T> ? -3 : 0);
    CHECK_EQ(Wide(dot(2, da, 1, da, 1)).re, 37);
}

TEST_SDCZ(info_follows_the_missing_queue) {
    auto lascl = SDCZ(magmablas_slascl, magmablas_dlascl, magmablas_clascl, magmablas_zlascl);
    const auto a = Matrix<T>::random(5, 3);
    const DeviceMatrix<T> da(a);
    int info = 1;
    lascl(MagmaFull, 0, 0, 2, 8, 5, 3, da, da.ld, &info);
    CHECK_EQ(info, 0);
    CHECK(is_geam(da.download(), 'N', 'N', 4, a, 0, a));
    CHECK(refused("lascl", [&] { lascl(MagmaFull, 0, 0, 2, 8, -1, 3, da, da.ld, &info); }));
    CHECK_EQ(info, -6);
}

TEST_SDCZ(a_status_is_returned) {
    auto hemv = SDCZ(magmablas_ssymv, magmablas_dsymv, magmablas_chemv, magmablas_zhemv);
    auto a = Matrix<T>::random(2, 2);
    a(0, 0) = scalar<T>(3), a(1, 1) = scalar<T>(-1);
    a(1, 0) = scalar<T>(2, 5), a(0, 1) = scalar<T>(2, -5);
    const auto x = Matrix<T>::random(2, 1), y = Matrix<T>::random(2, 1);
    const DeviceMatrix<T> da(a), dx(x), dy(y);
    auto call = [&](int n) {
        return hemv(MagmaLower, n, scalar<T>(2), da, da.ld, dx, 1, scalar<T>(3), dy, 1);
    };
    CHECK_EQ(call(2), 0);
    CHECK(is_gemm(dy.download(), 'N', 'N', 2, a, x, 3, y));
    CHECK(refused("mv", [&] { CHECK_EQ(call(-1), -2); }));
}

TEST_SDCZ(transposing_copies_take_nb_last) { check_transposing_copies<T>(); }

TEST_DZ(the_single_matrix_of_laswp_has_lda) {
    auto laswp = DZ(magmablas_dslaswp, magmablas_zclaswp);
    const int m = 3, n = 2;
    auto rotated_by = [&](int shift, auto matrix) {
        for (int i = 0; i < m * n; ++i) {
            matrix.set(i % m, i / m, Wide((i + shift) % m + 10 * (i / m), i / m + 1));
        }
        return matrix;
    };
    Matrix<int> rows(m, 1);
    for (int i = 0; i < m; ++i) rows(i, 0) = (i + 1) % m;
    const DeviceMatrix<int> ipiv(rows);
    const DeviceMatrix<T> da(rotated_by(0, Matrix<T>(m, n)));
    const DeviceMatrix<Single<T>> single(Matrix<Single<T>>(m, n));
    laswp(n, da, da.ld, single, m, ipiv, 1);
    CHECK(same_entries(single.download(), rotated_by(1, Matrix<Single<T>>(m, n))));
    laswp(n, da, da.ld, single, m, ipiv, -1);
    CHECK(same_entries(da.download(), rotated_by(2, Matrix<T>(m, n))));
}
