#include "blas/operands.hpp"

namespace {

struct Variant {
    char uplo;
    // Which side, or whether the factors are transposed.
    bool flag;
    int order, other;
    Factors factors;
    Increments inc;
};

// MAGMA's own kernels get the plainest cases only: they read what BLAS says is not read.
void for_each_variant(const char* routine, bool is_twin, Callback<const Variant&> check) {
    std::vector<std::pair<int, int>> shapes = {{sized(67, 9), 5}};
    if (!is_twin) {
        shapes.insert(shapes.end(),
                      {{6, 0}, {9, 1}, {sized(401, 5), 3}, {sized(21, 3), sized(1003, 50)}});
        for (int order : orders()) shapes.push_back({order, order % 2 ? 11 : 34});
    }
    int turn = 0;
    for (size_t shape = 0; shape < shapes.size(); ++shape)
        for (char uplo : {'L', 'U'})
            for (bool flag : {false, true})
                for (size_t pair = 0; pair < std::size(factors); ++pair) {
                    const bool is_plain = is_twin && on_peer();
                    if (pair > 0 && (is_plain || (shape > 1 && pair != 1 + shape % 2))) continue;
                    if (!is_sampled(turn++) && !is_plain) continue;
                    const auto [order, other] = shapes[shape];
                    NOTE("%s, %c, %d, %d by %d, factors %zu", routine, uplo, flag, order, other,
                         pair);
                    check({uplo, flag, order, other, factors[pair],
                           increments[is_plain ? 0 : turn % 3]});
                }
}

template <class T>
Matrix<T> symmetric(const Variant& v, char mirror, bool is_read = true) {
    Matrix<T> a(v.order, v.order);
    if (is_read) a.randomize();
    make_symmetric(a, v.uplo);
    // The imaginary parts of a Hermitian diagonal count as 0, but MAGMA's kernels use them.
    for (int i = 0; i < v.order && mirror == 'C' && on_peer(); ++i)
        a(i, i) = scalar<T>(Wide(a(i, i)).re);
    return a;
}

template <class T, class Function>
void check_symm(Function routine, char mirror, bool is_twin) {
    Queue queue;
    for_each_variant(routine.name, is_twin, [&](const Variant& v) {
        const char side = v.flag ? 'R' : 'L';
        const int m = v.flag ? v.other : v.order, n = v.flag ? v.order : v.other;
        const T alpha = narrow<T>(v.factors.alpha), beta = narrow<T>(v.factors.beta);
        const DeviceMatrix<T> a(symmetric<T>(v, mirror)), b(Matrix<T>::random(m, n, 1)),
            c(is_zero(beta) ? Matrix<T>(m, n) : Matrix<T>::random(m, n));
        routine(magma_side_const(side), magma_uplo_const(v.uplo), m, n, alpha, a, a.ld, b, b.ld,
                beta, c, c.ld, queue);
        CHECK(is_product(c.download(), side, alpha, full_symmetric(a.uploaded, v.uplo, mirror),
                         b.uploaded, beta, c.uploaded));
    });
}

// `rest` follows BLAS's arguments, before the queue.
template <class T, class Function, class... Rest>
void check_symv(Function routine, char mirror, bool is_twin, Rest... rest) {
    Queue queue;
    for_each_variant(routine.name, is_twin, [&](const Variant& v) {
        const T alpha = narrow<T>(v.factors.alpha), beta = narrow<T>(v.factors.beta);
        const DeviceMatrix<T> a(symmetric<T>(v, mirror));
        const Strided<T> x(v.order, v.inc.x), y(v.order, v.inc.y, !is_zero(beta));
        const auto call = [&] {
            return routine(magma_uplo_const(v.uplo), v.order, alpha, a, a.ld, x, x.inc, beta, y,
                           y.inc, rest..., queue);
        };
        if constexpr (std::is_void_v<decltype(call())>) call();
        else CHECK_EQ(call(), MAGMA_SUCCESS);
        CHECK(is_product(y.after(), 'L', alpha, full_symmetric(a.uploaded, v.uplo, mirror),
                         x.before(), beta, y.before()));
    });
}

// MAGMA's twins overwrite the other triangle.
Region written(const Variant& v, bool is_twin) {
    return is_twin && on_peer() ? Region::entries : region_of(v.uplo);
}

// Rank is 1 for syrk and 2 for syr2k.
template <class T, class Alpha, class Beta, int rank, class Function>
void check_syrk(Function routine, char mirror, bool is_twin) {
    Queue queue;
    for_each_variant(routine.name, is_twin, [&](const Variant& v) {
        const char trans = v.flag ? mirror : 'N';
        const auto alpha = narrow<Alpha>(v.factors.alpha);
        const auto beta = narrow<Beta>(v.factors.beta);
        const DeviceMatrix<T> a(random_operand<T>(trans, v.order, v.other)),
            b(random_operand<T>(trans, v.order, v.other, 1)),
            c(symmetric<T>(v, mirror, !is_zero(beta)));
        const auto call = [&](auto... second) {
            routine(magma_uplo_const(v.uplo), magma_trans_const(trans), v.order, v.other, alpha, a,
                    a.ld, second..., beta, c, c.ld, queue);
        };
        if constexpr (rank == 1) call();
        else call(b.data(), b.ld);
        const Dense second = op(trans, b.uploaded);
        CHECK(is_update(c.download(written(v, is_twin)), v.uplo, mirror, alpha,
                        op(trans, a.uploaded), rank == 1 ? nullptr : &second, beta, c.uploaded));
    });
}

template <class T, class Alpha, int rank, class Function>
void check_syr(Function routine, char mirror) {
    Queue queue;
    for_each_variant(routine.name, false, [&](const Variant& v) {
        if (v.flag) return;
        const auto alpha = narrow<Alpha>(v.factors.alpha);
        const DeviceMatrix<T> a(symmetric<T>(v, mirror));
        const Strided<T> x(v.order, v.inc.x), y(v.order, v.inc.y);
        const auto uplo = magma_uplo_const(v.uplo);
        if constexpr (rank == 1) routine(uplo, v.order, alpha, x, x.inc, a, a.ld, queue);
        else routine(uplo, v.order, alpha, x, x.inc, y, y.inc, a, a.ld, queue);
        const Dense second = y.before();
        CHECK(is_update(a.download(region_of(v.uplo)), v.uplo, mirror, alpha, x.before(),
                        rank == 1 ? nullptr : &second, 1, a.uploaded));
    });
}

constexpr int work_length = 2 * 70;

}  // namespace

TEST_SDCZ(symm_variants) {
    check_symm<T>(SDCZ(magma_ssymm, magma_dsymm, magma_csymm, magma_zsymm), 'T', false);
    // MAGMA's twin takes the diagonal of a complex symmetric matrix for real.
    if (on_peer() && is_complex<T>) return;
    check_symm<T>(SDCZ(magmablas_ssymm, magmablas_dsymm, magmablas_csymm, magmablas_zsymm), 'T',
                  true);
}

TEST_CZ(hemm_variants) {
    check_symm<T>(SD(magma_chemm, magma_zhemm), 'C', false);
    check_symm<T>(SD(magmablas_chemm, magmablas_zhemm), 'C', true);
}

TEST_SDCZ(symv_variants) {
    const DeviceMemory<T> work(work_length);
    check_symv<T>(SDCZ(magma_ssymv, magma_dsymv, magma_csymv, magma_zsymv), 'T', false);
    check_symv<T>(SDCZ(magmablas_ssymv, magmablas_dsymv, magmablas_csymv, magmablas_zsymv), 'T',
                  true);
    check_symv<T>(SDCZ(magmablas_ssymv_work, magmablas_dsymv_work, magmablas_csymv_work,
                       magmablas_zsymv_work),
                  'T', true, work.handle, work_length);
}

TEST_CZ(hemv_variants) {
    const DeviceMemory<T> work(work_length);
    check_symv<T>(SD(magma_chemv, magma_zhemv), 'C', false);
    check_symv<T>(SD(magmablas_chemv, magmablas_zhemv), 'C', true);
    check_symv<T>(SD(magmablas_chemv_work, magmablas_zhemv_work), 'C', true, work.handle,
                  work_length);
}

TEST_SDCZ(syrk_variants) {
    check_syrk<T, T, T, 1>(SDCZ(magma_ssyrk, magma_dsyrk, magma_csyrk, magma_zsyrk), 'T', false);
    check_syrk<T, T, T, 1>(SDCZ(magmablas_ssyrk, magmablas_dsyrk, magmablas_csyrk, magmablas_zsyrk),
                           'T', true);
}

TEST_CZ(herk_variants) {
    check_syrk<T, Real<T>, Real<T>, 1>(SD(magma_cherk, magma_zherk), 'C', false);
    check_syrk<T, Real<T>, Real<T>, 1>(SD(magmablas_cherk, magmablas_zherk), 'C', true);
}

TEST_SDCZ(syr2k_variants) {
    check_syrk<T, T, T, 2>(SDCZ(magma_ssyr2k, magma_dsyr2k, magma_csyr2k, magma_zsyr2k), 'T',
                           false);
    if (on_peer() && is_complex<T>)
        return;  // MAGMA's twin conjugates alpha and refuses MagmaTrans.
    check_syrk<T, T, T, 2>(
        SDCZ(magmablas_ssyr2k, magmablas_dsyr2k, magmablas_csyr2k, magmablas_zsyr2k), 'T', true);
}

TEST_CZ(her2k_variants) {
    check_syrk<T, T, Real<T>, 2>(SD(magma_cher2k, magma_zher2k), 'C', false);
    check_syrk<T, T, Real<T>, 2>(SD(magmablas_cher2k, magmablas_zher2k), 'C', true);
}

TEST_SDCZ(syr_and_syr2_variants) {
    check_syr<T, T, 1>(SDCZ(magma_ssyr, magma_dsyr, magma_csyr, magma_zsyr), 'T');
    check_syr<T, T, 2>(SDCZ(magma_ssyr2, magma_dsyr2, magma_csyr2, magma_zsyr2), 'T');
}

TEST_CZ(her_and_her2_variants) {
    check_syr<T, Real<T>, 1>(SD(magma_cher, magma_zher), 'C');
    check_syr<T, T, 2>(SD(magma_cher2, magma_zher2), 'C');
}

TEST(syrk_of_several_tiles_and_a_long_sum) {
    const int n = sized(1201, 60), k = sized(390, 9);
    Queue queue;
    const DeviceMatrix<float> a(Matrix<float>::random(n, k)), c(Matrix<float>::random(n, n));
    magma_ssyrk(MagmaLower, MagmaNoTrans, n, k, -1, a, a.ld, 2, c, c.ld, queue);
    // A few columns from each tile keep the reference cheap.
    const Dense full = full_symmetric(c.download(Region::lower), 'L', 'T');
    Dense probe(n, 3, full.epsilon);
    for (int j = 0; j < 3; ++j) probe(j * (n - 1) / 2, j) = 1;
    CHECK(is_gemm(product(full, probe), 'N', 'N', -1, a.uploaded,
                  product(op('T', a.uploaded), probe), 2,
                  product(full_symmetric(c.uploaded, 'L', 'T'), probe)));
}

TEST_CZ(herk_leaves_a_real_diagonal) {
    Queue queue;
    for (int k : {0, 3}) {
        const DeviceMatrix<T> a(Matrix<T>::random(9, k)), c(Matrix<T>::random(9, 9));
        SD(magma_cherk, magma_zherk)(MagmaLower, MagmaNoTrans, 9, k, 1, a, a.ld, 2, c, c.ld, queue);
        const Dense result = c.download(Region::lower);
        for (int i = 0; i < 9; ++i) CHECK_EQ(result(i, i).im, 0);
    }
}

TEST_CZ(updates_take_either_transposition) {
    Queue queue;
    const DeviceMatrix<T> a(Matrix<T>::random(4, 9)), b(Matrix<T>::random(4, 9));
    const auto start = Matrix<T>::random(9, 9);
    const auto updated = [&](magma_trans_t trans) {
        const DeviceMatrix<T> c(start);
        SD(magma_cherk, magma_zherk)(MagmaLower, trans, 9, 4, 1, a, a.ld, 2, c, c.ld, queue);
        SD(magma_cher2k, magma_zher2k)(MagmaUpper, trans, 9, 4, scalar<T>(1, 2), a, a.ld, b, b.ld,
                                       2, c, c.ld, queue);
        const T two = scalar<T>(2);
        SD(magma_csyrk, magma_zsyrk)(MagmaLower, trans, 9, 4, two, a, a.ld, two, c, c.ld, queue);
        SD(magma_csyr2k, magma_zsyr2k)(MagmaUpper, trans, 9, 4, two, a, a.ld, b, b.ld, two, c, c.ld,
                                       queue);
        return c.download();
    };
    CHECK(same_entries(updated(MagmaTrans), updated(MagmaConjTrans)));
}

TEST(symmetric_illegal_arguments) {
    ours_only("MAGMA has no info here");
    using T = magmaDoubleComplex;
    Queue queue;
    const DeviceMatrix<T> da(Matrix<T>::random(5, 5)), dc(Matrix<T>::random(5, 5));
    T *a = da, *c = dc, two = scalar<T>(2);
    const magma_queue_t q = queue;
    check_refused(
        ROUTINE(magma_zhemm),
        {{1, 143}, {2, 123}, {3, -1}, {4, -1}, {6, 0}, {7, 3}, {8, 0}, {9, 2}, {11, 0}, {12, 2}},
        MagmaRight, MagmaLower, 3, 4, two, a, 4, a, 3, two, c, 3, q);
    check_refused(ROUTINE(magmablas_zhemv_work),
                  {{1, 123}, {2, -1}, {4, 0}, {5, 2}, {6, 0}, {7, 0}, {9, 0}, {10, 0}, {12, 3}},
                  MagmaLower, 3, two, a, 4, a, 1, two, c, 1, c, 4, q);
    check_refused(ROUTINE(magma_zherk),
                  {{1, 123}, {2, 0}, {3, -1}, {4, -1}, {6, 0}, {7, 3}, {9, 0}, {10, 2}}, MagmaLower,
                  MagmaConjTrans, 3, 4, 2., a, 4, 2., c, 3, q);
    check_refused(ROUTINE(magma_zsyr2k), {{2, 0}, {7, 2}, {8, 0}, {9, 2}, {12, 2}}, MagmaLower,
                  MagmaNoTrans, 3, 4, two, a, 3, a, 3, two, c, 3, q);
    check_refused(ROUTINE(magma_zher2),
                  {{1, 0}, {2, -1}, {4, 0}, {5, 0}, {6, 0}, {7, 0}, {8, 0}, {9, 2}}, MagmaLower, 3,
                  two, a, 1, a, 1, c, 3, q);
}
