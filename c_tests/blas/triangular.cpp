#include <cmath>

#include "blas/operands.hpp"

namespace {

struct Variant {
    char side, uplo, trans, diag;
    int m, n;
    Wide alpha;

    int order() const { return side == 'L' ? m : n; }
    Dense full(const Dense& a) const { return op(trans, full_triangular(a, uplo, diag)); }
};

// Each shape is the triangle's order and the other dimension.
void for_each_variant(const std::string& sides, const std::vector<std::pair<int, int>>& shapes,
                      Callback<const Variant&> check) {
    int turn = 0;
    for (auto [order, other] : shapes)
        for (char side : sides)
            for (char uplo : {'L', 'U'})
                for (char trans : {'N', 'T', 'C'})
                    for (char diag : {'N', 'U'}) {
                        if (!is_sampled(turn++)) continue;
                        const Wide alpha = factors[turn % 5 % 3].alpha;
                        NOTE("%c%c%c%c, order %d by %d", side, uplo, trans, diag, order, other);
                        check({side, uplo, trans, diag, side == 'L' ? order : other,
                               side == 'L' ? other : order, alpha});
                    }
}

std::vector<std::pair<int, int>> many_shapes() {
    std::vector<std::pair<int, int>> shapes = {{5, 0}, {20, 1}, {sized(37, 5), sized(301, 40)}};
    for (int order : orders()) shapes.push_back({order, order % 2 ? 11 : 34});
    return shapes;
}

const std::vector<std::pair<int, int>> one_shape = {{sized(131, 9), 6}};

template <class T>
Matrix<T> triangle(const Variant& v) {
    auto a = Matrix<T>::random(v.order(), v.order());
    make_triangular(a, v.uplo, v.diag);
    return a;
}

// Calls a routine with BLAS's arguments for trmm and trsm, followed by `rest`.
template <class Function, class T, class... Rest>
auto call(Function routine, const Variant& v, T* a, int lda, T* b, int ldb, Rest... rest) {
    return routine(magma_side_const(v.side), magma_uplo_const(v.uplo), magma_trans_const(v.trans),
                   magma_diag_const(v.diag), v.m, v.n, narrow<T>(v.alpha), a, lda, b, ldb, rest...);
}

Verdict is_right(bool solves, const Variant& v, Wide alpha, const Dense& a, const Dense& b,
                 const Dense& result) {
    return solves ? is_solution(result, v.side, alpha, v.full(a), b)
                  : is_product(result, v.side, alpha, v.full(a), b, 0, b);
}

template <class T, class Function>
void check_variant(Function routine, bool solves, const Variant& v, magma_queue_t queue) {
    const DeviceMatrix<T> a(triangle<T>(v)), b(Matrix<T>::random(v.m, v.n));
    call(routine, v, a.data(), a.ld, b.data(), b.ld, queue);
    CHECK(is_right(solves, v, narrow<T>(v.alpha), a.uploaded, b.uploaded, b.download()));
    CHECK(a.unchanged());
}

template <class T, class Function>
void check_with_matrices(Function routine, bool solves,
                         const std::vector<std::pair<int, int>>& shapes) {
    Queue queue;
    NOTE("%s", routine.name);
    for_each_variant("LR", shapes,
                     [&](const Variant& v) { check_variant<T>(routine, solves, v, queue); });
}

template <class T, class Function>
void check_with_vectors(Function routine, bool solves, bool is_twin) {
    Queue queue;
    NOTE("%s", routine.name);
    int turn = 0;
    const auto check = [&](const Variant& v) {
        // MAGMA's own kernels ignore or refuse increments, and conjugate when asked to transpose.
        if (is_twin && on_peer() && v.trans == 'T') return;
        const DeviceMatrix<T> a(triangle<T>(v));
        const Strided<T> x(v.m, is_twin && on_peer() ? 1 : increments[++turn % 3].y);
        routine(magma_uplo_const(v.uplo), magma_trans_const(v.trans), magma_diag_const(v.diag), v.m,
                a, a.ld, x, x.inc, queue);
        CHECK(is_right(solves, v, 1, a.uploaded, x.before(), x.after()));
    };
    for_each_variant("L", is_twin ? one_shape : many_shapes(), check);
    // Long enough for HIP's back end to take it in parts.
    if (solves && !is_twin) for_each_variant("L", {{sized(170, 4), 1}}, check);
}

}  // namespace

#define TRSM SDCZ(magma_strsm, magma_dtrsm, magma_ctrsm, magma_ztrsm)
#define TRMM SDCZ(magma_strmm, magma_dtrmm, magma_ctrmm, magma_ztrmm)
#define TRSV SDCZ(magma_strsv, magma_dtrsv, magma_ctrsv, magma_ztrsv)
#define TRSM_WORK \
    SDCZ(magmablas_strsm_work, magmablas_dtrsm_work, magmablas_ctrsm_work, magmablas_ztrsm_work)
#define TRSM_M SDCZ(magma_strsm_m, magma_dtrsm_m, magma_ctrsm_m, magma_ztrsm_m)

TEST_SDCZ(trsm_variants) {
    check_with_matrices<T>(TRSM, true, many_shapes());
    check_with_matrices<T>(SDCZ(magmablas_strsm, magmablas_dtrsm, magmablas_ctrsm, magmablas_ztrsm),
                           true, one_shape);
}

TEST_SDCZ(trmm_variants) {
    check_with_matrices<T>(TRMM, false, many_shapes());
    check_with_matrices<T>(SDCZ(magmablas_strmm, magmablas_dtrmm, magmablas_ctrmm, magmablas_ztrmm),
                           false, one_shape);
}

TEST_SDCZ(trsv_variants) {
    check_with_vectors<T>(TRSV, true, false);
    check_with_vectors<T>(SDCZ(magmablas_strsv, magmablas_dtrsv, magmablas_ctrsv, magmablas_ztrsv),
                          true, true);
}

TEST_SDCZ(trmv_variants) {
    check_with_vectors<T>(SDCZ(magma_strmv, magma_dtrmv, magma_ctrmv, magma_ztrmv), false, false);
    check_with_vectors<T>(SDCZ(magmablas_strmv, magmablas_dtrmv, magmablas_ctrmv, magmablas_ztrmv),
                          false, true);
}

TEST_SD(large_triangles_on_eight_threads) {
    in_threads(8, [](int thread) {
        const int order = thread % 3 ? sized(290, 20) : sized(1003, 30), other = sized(53, 3);
        const bool is_left = thread & 1, solves = thread & 4;
        const Variant v = {is_left ? 'L' : 'R',     thread & 2 ? 'L' : 'U',  'N', 'N',
                           is_left ? order : other, is_left ? other : order, -1};
        Queue queue;
        check_variant<T>(solves ? TRSM : TRMM, solves, v, queue);
    });
}

TEST_SDCZ(triangles_with_alpha_zero_read_nothing) {
    Queue queue;
    for (auto routine : {TRSM, TRMM}) {
        const DeviceMatrix<T> a(Matrix<T>(9, 9)), b(Matrix<T>(9, 4));
        call(routine, {'L', 'U', 'N', 'N', 9, 4, 0}, a.data(), a.ld, b.data(), b.ld, queue.handle);
        if (!on_peer()) CHECK_EQ(norm1(b.download()), 0);
    }
}

TEST_SDCZ(trsm_near_the_ends_of_the_range) {
    if (!on_cpu()) skip("the vendors' BLAS is not held to this");
    Queue queue;
    const Variant v = {'L', 'L', 'N', 'N', 1, 3, 1};
    // The smaller diagonal has no finite inverse.
    for (int exponent : {is_single<T> ? 126 : 1022, is_single<T> ? -130 : -1026}) {
        const double size = std::ldexp(1, exponent);
        Matrix<T> a(1, 1), b(1, 3);
        a(0, 0) = scalar<T>(size, size);
        for (int col = 0; col < 3; ++col) b(0, col) = scalar<T>(col * size, col * size);
        const DeviceMatrix<T> da(a), db(b);
        call(TRSM, v, da.data(), da.ld, db.data(), db.ld, queue.handle);
        const Dense x = db.download();
        for (int col = 0; col < 3; ++col)
            CHECK(std::hypot(x(0, col).re - col, x(0, col).im) < 1e-5);
    }
}

// Multiplying by the inverse of a diagonal block would leave a large residual here.
TEST_SDCZ(solves_with_a_tiny_pivot_have_small_residuals) {
    if (!on_cpu() && !on_hip()) skip("cuBLAS is not held to this");
    Queue queue;
    // rocBLAS inverts from the sixth block of a vector, and from the first of a matrix.
    const int length = sized(384, 70), order = 70;
    for (const Variant& v :
         {Variant{'L', 'L', 'N', 'N', length, 1, 1}, Variant{'L', 'L', 'C', 'N', order, 3, 2},
          Variant{'R', 'U', 'N', 'N', 3, order, -1}}) {
        NOTE("%c%c%c, %d by %d", v.side, v.uplo, v.trans, v.m, v.n);
        auto a = triangle<T>(v), b = Matrix<T>::random(v.m, v.n);
        const int pivot = v.order() - 45;
        a(pivot, pivot) = scalar<T>(0x1p-30);
        const Dense rhs = v.side == 'L' ? product(v.full(a), b) : product(b, v.full(a));
        for (int col = 0; col < v.n; ++col)
            for (int row = 0; row < v.m; ++row) b.set(row, col, rhs(row, col));
        const DeviceMatrix<T> da(a), db(b);
        if (v.n == 1) TRSV(MagmaLower, MagmaNoTrans, MagmaNonUnit, v.m, da, da.ld, db, 1, queue);
        else call(TRSM, v, da.data(), da.ld, db.data(), db.ld, queue.handle);
        CHECK(is_right(true, v, v.alpha, a, b, db.download()));
    }
}

TEST_SDCZ(trsm_with_a_separate_solution) {
    const auto out_of_place = SDCZ(magmablas_strsm_outofplace, magmablas_dtrsm_outofplace,
                                   magmablas_ctrsm_outofplace, magmablas_ztrsm_outofplace);
    Queue queue;
    const int length = 256 * 128;
    const DeviceMemory<T> inverses(length);
    for_each_variant("LR", one_shape, [&](const Variant& v) {
        const DeviceMatrix<T> a(triangle<T>(v));
        // The second call may use the inverses of the first.
        for (int flag : {1, 0}) {
            const DeviceMatrix<T> b(Matrix<T>::random(v.m, v.n)), x(Matrix<T>::random(v.m, v.n, 1));
            call(flag ? out_of_place : TRSM_WORK, v, a.data(), a.ld, b.data(), b.ld, x.data(), x.ld,
                 flag, inverses.handle, length, queue.handle);
            CHECK(is_right(true, v, narrow<T>(v.alpha), a.uploaded, b.uploaded, x.download()));
            if (!flag) CHECK(same_entries(b.download(), x.download()));
        }
    });
}

TEST_SDCZ(trsv_with_a_separate_solution) {
    const auto trsv = SDCZ(magmablas_strsv_outofplace, magmablas_dtrsv_outofplace,
                           magmablas_ctrsv_outofplace, magmablas_ztrsv_outofplace);
    Queue queue;
    for_each_variant("L", one_shape, [&](const Variant& v) {
        const DeviceMatrix<T> a(triangle<T>(v));
        for (int flag : {0, 1}) {
            const Strided<T> b(v.m, on_peer() ? 1 : -2), x(v.m, 1, flag);
            trsv(magma_uplo_const(v.uplo), magma_trans_const(v.trans), magma_diag_const(v.diag),
                 v.m, a, a.ld, b, b.inc, x, queue, flag);
            CHECK(
                is_gemm(b.before(), 'N', 'N', 1, v.full(a.uploaded), x.after(), flag, x.before()));
            CHECK(b.unchanged());
        }
    });
}

TEST_SDCZ(trsm_on_the_host) {
    const auto on_one_device = [](auto... arguments) { return TRSM_M(1, arguments...); };
    for_each_variant("LR", {{0, 3}, {sized(261, 9), 6}}, [&](const Variant& v) {
        if (on_peer() && v.trans == 'T') return;
        auto a = triangle<T>(v), b = Matrix<T>::random(v.m, v.n), x = b;
        const auto a_before = a;
        CHECK_EQ(call(on_one_device, v, a.data(), a.ld, x.data(), x.ld), 0);
        CHECK(is_right(true, v, narrow<T>(v.alpha), a, b, x));
        CHECK(changed_only(Region::entries, b, x));
        CHECK(changed_only(Region::nothing, a_before, a));
    });
}

TEST_IN_CHILD(trsm_on_the_host_without_room, cpu_backend, "MAGMARS_WORKSPACE_LIMIT=1") {
    auto a = Matrix<double>::random(8, 8), b = Matrix<double>(8, 17000);
    CHECK(refused("workspace", [&] {
        CHECK_EQ(magma_dtrsm_m(1, MagmaLeft, MagmaLower, MagmaNoTrans, MagmaUnit, b.rows, b.cols, 1,
                               a.data(), a.ld, b.data(), b.ld),
                 MAGMA_ERR_DEVICE_ALLOC);
    }));
}

TEST(triangular_illegal_arguments) {
    ours_only("MAGMA has no info here");
    using T = double;
    Queue queue;
    auto host = Matrix<T>::random(5, 5);
    const DeviceMatrix<T> da(host), db(host);
    T *a = da, *b = db;
    for (auto routine : {TRSM, TRMM}) {
        check_refused(routine,
                      {{1, 143},
                       {2, 123},
                       {3, 0},
                       {4, 0},
                       {5, -1},
                       {6, -1},
                       {8, 0},
                       {9, 3},
                       {10, 0},
                       {11, 2}},
                      MagmaRight, MagmaLower, MagmaTrans, MagmaUnit, 3, 4, 2., a, 4, b, 3,
                      queue.handle);
    }
    check_refused(TRSM_WORK, {{12, 0}, {13, 2}, {15, 0}, {16, 128 * 128 - 1}}, MagmaLeft,
                  MagmaLower, MagmaTrans, MagmaUnit, 3, 4, 2., a, 4, b, 3, b, 3, 1, a, 128 * 128,
                  queue.handle);
    check_refused(TRSM_M, {{1, 0}, {2, 0}, {6, -1}, {10, 2}, {12, 2}}, 1, MagmaLeft, MagmaLower,
                  MagmaTrans, MagmaUnit, 3, 4, 2., host.data(), 4, host.data(), 3);
    check_refused(TRSV, {{1, 123}, {2, 0}, {3, 0}, {4, -1}, {5, 0}, {6, 2}, {7, 0}, {8, 0}},
                  MagmaLower, MagmaTrans, MagmaUnit, 3, a, 3, b, 1, queue.handle);
}
