// BLAS on batches in host memory.
#include "reference.hpp"

namespace {

constexpr int count = 3, m = 7, n = 5, k = 4;
constexpr magma_uplo_t triangles[] = {MagmaLower, MagmaUpper};

template <class T>
struct HostBatch {
    explicit HostBatch(const std::vector<Matrix<T>>& members) : before(members), now(members) {
        for (auto& member : now) pointers.push_back(member.data());
    }
    HostBatch(int rows, int cols) : HostBatch(random_members<T>(count, rows, cols)) {}
    operator T**() { return pointers.data(); }
    Dense result(int i, Region written = Region::entries) const {
        CHECK(changed_only(written, before[i], now[i]));
        return now[i];
    }
    std::vector<Matrix<T>> before, now;
    std::vector<T*> pointers;
    int ld = now[0].ld;
};

}  // namespace

TEST_SDCZ(host_batches_are_copied) {
    const auto lacpy =
        SDCZ(blas_slacpy_batched, blas_dlacpy_batched, blas_clacpy_batched, blas_zlacpy_batched);
    HostBatch<T> a(m, n), b(m, n);
    lacpy(MagmaLower, m, n, a, a.ld, b, b.ld, count);
    for (int i = 0; i < count; ++i)
        CHECK(is_close(triangle(MagmaLower, b.result(i, Region::lower)),
                       triangle(MagmaLower, a.now[i])));
    lacpy(MagmaFull, 0, n, nullptr, 1, nullptr, 1, count);
    CHECK_ILLEGAL(lacpy.name, 7, lacpy(MagmaFull, m, n, a, a.ld, b, m - 1, count));
    CHECK_ILLEGAL(lacpy.name, 8, lacpy(MagmaFull, m, n, a, a.ld, b, b.ld, -1));
}

TEST_SDCZ(host_batches_are_multiplied) {
    const auto gemm =
        SDCZ(blas_sgemm_batched, blas_dgemm_batched, blas_cgemm_batched, blas_zgemm_batched);
    const auto hemm =
        SDCZ(blas_ssymm_batched, blas_dsymm_batched, blas_chemm_batched, blas_zhemm_batched);
    const T alpha = scalar<T>(1.5, -1), beta = scalar<T>(-0.5, 2);
    HostBatch<T> a(k, m), b(k, n), c(m, n), h(n, n), d(m, n), e(m, n);
    gemm(MagmaConjTrans, MagmaNoTrans, m, n, k, alpha, a, a.ld, b, b.ld, beta, c, c.ld, count);
    hemm(MagmaRight, MagmaUpper, m, n, alpha, h, h.ld, c, c.ld, beta, d, d.ld, count);
    gemm(MagmaNoTrans, MagmaNoTrans, m, n, 0, alpha, nullptr, m, nullptr, 1, beta, e, e.ld, count);
    for (int i = 0; i < count; ++i) {
        CHECK(is_gemm(c.result(i), 'C', 'N', alpha, a.now[i], b.now[i], beta, c.before[i]));
        CHECK(is_gemm(d.result(i), 'N', 'N', alpha, c.now[i], hermitian(MagmaUpper, h.now[i]), beta,
                      d.before[i]));
        CHECK(is_close(e.result(i), sum(beta, e.before[i], 0, e.before[i])));
    }
    CHECK_ILLEGAL(gemm.name, 9,
                  gemm(MagmaTrans, MagmaNoTrans, m, n, k, alpha, a, a.ld, nullptr, b.ld, beta, c,
                       c.ld, count));
}

TEST_SDCZ(host_batches_get_hermitian_updates) {
    const auto herk =
        SDCZ(blas_ssyrk_batched, blas_dsyrk_batched, blas_cherk_batched, blas_zherk_batched);
    const auto her2k =
        SDCZ(blas_ssyr2k_batched, blas_dsyr2k_batched, blas_cher2k_batched, blas_zher2k_batched);
    const T alpha = scalar<T>(1.5, -1);
    for (const auto uplo : triangles) {
        HostBatch<T> a(n, k), b(n, k), c(k, k), d(n, n);
        herk(uplo, MagmaConjTrans, k, n, 2, a, a.ld, 3, c, c.ld, count);
        her2k(uplo, MagmaNoTrans, n, k, alpha, a, a.ld, b, b.ld, 3, d, d.ld, count);
        for (int i = 0; i < count; ++i) {
            CHECK(is_gemm(hermitian(uplo, c.result(i, region_of(uplo))), 'C', 'N', 2, a.now[i],
                          a.now[i], 3, hermitian(uplo, c.before[i])));
            CHECK(
                is_close(hermitian(uplo, d.result(i, region_of(uplo))),
                         after_her2k(alpha, a.now[i], b.now[i], 3, hermitian(uplo, d.before[i]))));
        }
    }
}

TEST_SDCZ(host_batches_are_solved_and_multiplied_back) {
    const auto trsm =
        SDCZ(blas_strsm_batched, blas_dtrsm_batched, blas_ctrsm_batched, blas_ztrsm_batched);
    const auto trmm =
        SDCZ(blas_strmm_batched, blas_dtrmm_batched, blas_ctrmm_batched, blas_ztrmm_batched);
    for (const auto uplo : triangles) {
        HostBatch<T> a({dominant<T>(n), dominant<T>(n), dominant<T>(n)}), b(m, n);
        trsm(MagmaRight, uplo, MagmaTrans, MagmaNonUnit, m, n, scalar<T>(2), a, a.ld, b, b.ld,
             count);
        for (int i = 0; i < count; ++i)
            CHECK(is_close(product(b.result(i), op('T', triangle(uplo, a.now[i]))),
                           sum(1, b.before[i], 1, b.before[i])));
        trmm(MagmaRight, uplo, MagmaTrans, MagmaNonUnit, m, n, scalar<T>(0.5), a, a.ld, b, b.ld,
             count);
        for (int i = 0; i < count; ++i) CHECK(is_close(b.result(i), b.before[i]));
    }
}
