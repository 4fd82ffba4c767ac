// Setting, copying, adding and transposing.
#include "expect.hpp"

#define LACPY SDCZ(magmablas_slacpy, magmablas_dlacpy, magmablas_clacpy, magmablas_zlacpy)
#define LASET SDCZ(magmablas_slaset, magmablas_dlaset, magmablas_claset, magmablas_zlaset)
#define LASET_BAND \
    SDCZ(magmablas_slaset_band, magmablas_dlaset_band, magmablas_claset_band, magmablas_zlaset_band)
#define GEADD SDCZ(magmablas_sgeadd, magmablas_dgeadd, magmablas_cgeadd, magmablas_zgeadd)
#define GEADD2 SDCZ(magmablas_sgeadd2, magmablas_dgeadd2, magmablas_cgeadd2, magmablas_zgeadd2)
#define GEAM SDCZ(magmablas_sgeam, magmablas_dgeam, magmablas_cgeam, magmablas_zgeam)

TEST_SDCZ(lacpy_and_laset_touch_only_their_part) {
    Queue queue;
    const T off = scalar<T>(2, -3), on = scalar<T>(-5, 7);
    for (auto [m, n] : sizes()) {
        for (magma_uplo_t part : parts) {
            NOTE("%d x %d, uplo = %d", m, n, part);
            const auto a = random_part<T>(part, m, n);
            const DeviceMatrix<T> da(a), db(Matrix<T>(m, n, 1));
            LACPY(part, m, n, da, da.ld, db, db.ld, queue);
            CHECK(holds(db.download(region(part)), part, 0, [&](int i, int j) { return a(i, j); }));
            CHECK(da.unchanged());
            LASET(part, m, n, off, on, db, db.ld, queue);
            CHECK(holds(db.download(region(part)), part, 0,
                        [&](int i, int j) { return i == j ? on : off; }));
        }
    }
}

TEST_SDCZ(laset_band_sets_k_diagonals) {
    Queue queue;
    const T off = scalar<T>(2, -3), on = scalar<T>(-5, 7);
    for (auto [m, n] : sizes()) {
        for (magma_uplo_t uplo : triangles) {
            for (int k : {0, 1, 5, 1027}) {
                if (on_peer() && (m * n * k == 0 || k > 1024)) continue;
                NOTE("%d x %d, uplo = %d, k = %d", m, n, uplo, k);
                const auto a = Matrix<T>::random(m, n);
                const DeviceMatrix<T> da(a);
                LASET_BAND(uplo, m, n, k, off, on, da, da.ld, queue);
                CHECK(holds(da.download(region(uplo)), uplo, 0, [&](int i, int j) {
                    return std::abs(i - j) >= k ? a(i, j) : i == j ? on : off;
                }));
            }
        }
    }
}

TEST_SDCZ(vector_copies) {
    auto lacpy_conj = SDCZ(magmablas_slacpy_conj, magmablas_dlacpy_conj, magmablas_clacpy_conj,
                           magmablas_zlacpy_conj);
    auto axpycp = SDCZ(magmablas_saxpycp, magmablas_daxpycp, magmablas_caxpycp, magmablas_zaxpycp);
    Queue queue;
    for (int n : orders()) {
        if (on_peer() && n == 0) continue;
        NOTE("n = %d", n);
        const auto row = Matrix<T>::random(1, n);
        const DeviceMatrix<T> drow(row), dcopy(Matrix<T>(1, n, 1));
        lacpy_conj(n, drow, drow.ld, dcopy, dcopy.ld, queue);
        CHECK(is_exactly(dcopy.download(), [&](int, int j) { return conjugate(row(0, j)); }));
        CHECK(drow.unchanged());

        const auto r = Matrix<T>::random(n, 1), x = Matrix<T>::random(n, 1),
                   b = Matrix<T>::random(n, 1);
        const DeviceMatrix<T> dr(r), dx(x), db(b);
        axpycp(n, dr, dx, db, queue);
        CHECK(is_geam(dx.download(), 'N', 'N', 1, r, 1, x));
        CHECK(same_entries(dr.download(), b));
        CHECK(db.unchanged());
    }
}

TEST_SDCZ(geadd_adds) {
    Queue queue;
    const T alpha = scalar<T>(0.7, -0.4), beta = scalar<T>(-1.3, 0.6);
    for (auto [m, n] : sizes()) {
        NOTE("%d x %d", m, n);
        const auto a = Matrix<T>::random(m, n), b = Matrix<T>::random(m, n, 1);
        const DeviceMatrix<T> da(a), db(b), db2(b);
        GEADD(m, n, alpha, da, da.ld, db, db.ld, queue);
        GEADD2(m, n, alpha, da, da.ld, beta, db2, db2.ld, queue);
        CHECK(is_geam(db.download(), 'N', 'N', alpha, a, 1, b));
        CHECK(is_geam(db2.download(), 'N', 'N', alpha, a, beta, b));
        CHECK(da.unchanged());
    }
}

TEST_SDCZ(geam_adds_transposes) {
    Queue queue;
    const T alpha = scalar<T>(0.7, -0.4), beta = scalar<T>(-1.3, 0.6);
    // MAGMA forgets to conjugate.
    const std::string letters = on_peer() ? "NT" : "NTC";
    for (auto [m, n] : {Size{0, 3}, Size{1, 1}, Size{sized(70, 9), 33}}) {
        for (char ta : letters) {
            for (char tb : letters) {
                NOTE("%d x %d, %c%c", m, n, ta, tb);
                const auto a = random_operand<T>(ta, m, n), b = random_operand<T>(tb, m, n, 1);
                const DeviceMatrix<T> da(a), db(b), dc(Matrix<T>(m, n, 2));
                const auto add_into = [&, m = m, n = n](const DeviceMatrix<T>& c) {
                    GEAM(magma_trans_const(ta), magma_trans_const(tb), m, n, alpha, da, da.ld, beta,
                         db, db.ld, c, c.ld, queue);
                    return is_geam(c.download(), ta, tb, alpha, a, beta, b);
                };
                CHECK(add_into(dc));
                if (ta == 'N') CHECK(add_into(da));
                else if (tb == 'N') CHECK(add_into(db));
            }
        }
    }
}

TEST(a_zero_factor_leaves_its_matrix_unread) {
    ours_only("MAGMA multiplies by the zero");
    Queue queue;
    const auto a = Matrix<double>::random(5, 4);
    const DeviceMatrix<double> da(a), db(Matrix<double>(5, 4)), dc(Matrix<double>(5, 4));
    magmablas_dgeadd2(5, 4, 1, da, da.ld, 0, db, db.ld, queue);
    magmablas_dgeadd(5, 4, 0, nullptr, 5, db, db.ld, queue);
    CHECK(same_entries(db.download(), a));
    magmablas_dgeam(MagmaTrans, MagmaNoTrans, 5, 4, 0, nullptr, 4, 1, da, da.ld, dc, dc.ld, queue);
    CHECK(same_entries(dc.download(), a));
}

template <class T, class Apart, class InPlace>
static void check_transposes(char trans, Apart apart, InPlace in_place) {
    Queue queue;
    const auto is_transpose = [&](const Dense& actual, const Dense& a) {
        const Dense expected = op(trans, a);
        return is_exactly(actual, [&](int i, int j) { return expected(i, j); });
    };
    for (auto [m, n] : sizes()) {
        NOTE("%d x %d", m, n);
        const auto a = Matrix<T>::random(m, n);
        const DeviceMatrix<T> da(a), db(Matrix<T>(n, m, 1));
        apart(m, n, da, da.ld, db, db.ld, queue);
        CHECK(is_transpose(db.download(), a));
        CHECK(da.unchanged());
    }
    for (int n : orders()) {
        if (on_peer() && n == 0) continue;
        NOTE("n = %d", n);
        const auto a = Matrix<T>::random(n, n);
        const DeviceMatrix<T> da(a);
        in_place(n, da, da.ld, queue);
        CHECK(is_transpose(da.download(), a));
    }
}

TEST_SDCZ(transposes_move_every_entry) {
    check_transposes<T>('T',
                        SDCZ(magmablas_stranspose, magmablas_dtranspose, magmablas_ctranspose,
                             magmablas_ztranspose),
                        SDCZ(magmablas_stranspose_inplace, magmablas_dtranspose_inplace,
                             magmablas_ctranspose_inplace, magmablas_ztranspose_inplace));
}

TEST_CZ(transposes_conjugate) {
    check_transposes<T>('C', SD(magmablas_ctranspose_conj, magmablas_ztranspose_conj),
                        SD(magmablas_ctranspose_conj_inplace, magmablas_ztranspose_conj_inplace));
}

// Whether `count` tiles of `a` were made Hermitian, and nothing else changed.
static Verdict is_mirrored(const Dense& actual, Dense a, magma_uplo_t uplo, int order, int count,
                           Size step) {
    for (int tile = 0; tile < count; ++tile) {
        const auto at = [&](int i, int j) -> Wide& {
            return a(tile * step.m + i, tile * step.n + j);
        };
        for (int j = 0; j < order; ++j) {
            at(j, j).im = 0;
            for (int i = 0; i < order; ++i) {
                if (!is_in(uplo, i, j)) at(i, j) = conjugate(at(j, i));
            }
        }
    }
    return is_exactly(actual, [&](int i, int j) { return a(i, j); });
}

TEST_SDCZ(symmetrize_mirrors_a_triangle) {
    auto whole = SDCZ(magmablas_ssymmetrize, magmablas_dsymmetrize, magmablas_csymmetrize,
                      magmablas_zsymmetrize);
    auto tiles = SDCZ(magmablas_ssymmetrize_tiles, magmablas_dsymmetrize_tiles,
                      magmablas_csymmetrize_tiles, magmablas_zsymmetrize_tiles);
    Queue queue;
    for (magma_uplo_t uplo : triangles) {
        for (int n : orders()) {
            NOTE("n = %d, uplo = %d", n, uplo);
            const auto a = random_part<T>(uplo, n, n);
            const DeviceMatrix<T> da(a);
            whole(uplo, n, da, da.ld, queue);
            CHECK(is_mirrored(da.download(), a, uplo, n, 1, {0, 0}));
        }
        for (Size step : {Size{11, 11}, Size{0, 12}, Size{13, 2}}) {
            for (int count : {0, 1, 4}) {
                NOTE("%d tiles, step = (%d, %d), uplo = %d", count, step.m, step.n, uplo);
                const auto a = Matrix<T>::random(11 + 3 * step.m, 11 + 3 * step.n);
                const DeviceMatrix<T> da(a);
                tiles(uplo, 11, da, da.ld, count, step.m, step.n, queue);
                CHECK(is_mirrored(da.download(), a, uplo, 11, count, step));
            }
        }
    }
}
