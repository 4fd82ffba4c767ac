#include "reference.hpp"

TEST_SDCZ(diagonal_blocks_are_inverted) {
    const auto trtri_diag = SDCZ(magmablas_strtri_diag, magmablas_dtrtri_diag,
                                 magmablas_ctrtri_diag, magmablas_ztrtri_diag);
    constexpr int nb = 128, n = nb + 5;
    Queue queue;
    for (const auto uplo : {MagmaLower, MagmaUpper}) {
        const auto a = dominant<T>(n);
        DeviceMatrix<T> da(a), inverses(Matrix<T>(nb, 2 * nb, 0));
        trtri_diag(uplo, MagmaNonUnit, n, da, da.ld, inverses, queue);
        const Dense found = inverses.download();
        for (const int start : {0, nb}) {
            const int size = std::min(nb, n - start);
            CHECK(is_close(product(triangle(uplo, block_of(a, start, start, size, size)),
                                   block_of(found, 0, start, size, size)),
                           identity(size, found.epsilon)));
        }
        CHECK_EQ(norm1(block_of(found, 0, n, nb, 2 * nb - n)), 0);
        CHECK(da.unchanged());
        CHECK_ILLEGAL(trtri_diag.name, 5,
                      trtri_diag(uplo, MagmaUnit, n, da, n - 1, inverses, queue));
    }
}

namespace {

// Systems L X = B, with room for X.
template <class T>
struct Systems {
    Systems(const std::vector<int>& orders, int cols)
        : a(each(orders, dominant<T>)),
          b(each(orders, [&](int n) { return Matrix<T>::random(n, cols); })),
          x(each(orders, [&](int n) { return Matrix<T>(n, cols, 1); })) {}
    template <class Make>
    static std::vector<Matrix<T>> each(const std::vector<int>& orders, Make make) {
        std::vector<Matrix<T>> members;
        for (const int n : orders) members.push_back(make(n));
        return members;
    }
    void check(DeviceBatch<T>& solutions, Wide alpha) {
        solutions.download();
        for (int i = 0; i < a.count; ++i)
            CHECK(is_close(product(triangle(MagmaLower, a.source(i)), solutions.member(i)),
                           sum(alpha, b.source(i), 0, b.source(i))));
    }
    DeviceBatch<T> a, b, x;
    Queue queue;
};

}  // namespace

TEST_SDCZ(batches_are_solved_out_of_place) {
    const auto trsm =
        SDCZ(magmablas_strsm_inv_outofplace_batched, magmablas_dtrsm_inv_outofplace_batched,
             magmablas_ctrsm_inv_outofplace_batched, magmablas_ztrsm_inv_outofplace_batched);
    const T alpha = scalar<T>(2, -1);
    Systems<T> s({9, 9}, 4);
    const auto solve = [&](int lddx) {
        trsm(MagmaLeft, MagmaLower, MagmaNoTrans, MagmaNonUnit, 1, 9, 4, alpha, s.a, s.a.ld, s.b,
             s.b.ld, s.x, lddx, nullptr, 0, nullptr, nullptr, nullptr, nullptr, 1, 2, s.queue);
    };
    solve(s.x.ld);
    s.check(s.x, alpha);
    s.b.download(Region::nothing);
    CHECK_ILLEGAL(trsm.name, 14, solve(8));
}

TEST_SDCZ(batches_of_several_sizes_are_solved_out_of_place_and_in_place) {
    const auto outofplace =
        SDCZ(magmablas_strsm_inv_outofplace_vbatched, magmablas_dtrsm_inv_outofplace_vbatched,
             magmablas_ctrsm_inv_outofplace_vbatched, magmablas_ztrsm_inv_outofplace_vbatched);
    const auto inplace = SDCZ(magmablas_strsm_inv_vbatched, magmablas_dtrsm_inv_vbatched,
                              magmablas_ctrsm_inv_vbatched, magmablas_ztrsm_inv_vbatched);
    const T alpha = scalar<T>(2, -1);
    Systems<T> s({9, 1, 6}, 4);
    const auto m = s.b.all_rows(), n = s.b.all_cols();
    const auto lda = s.a.all_lds(), ldb = s.b.all_lds(), ldx = s.x.all_lds();
    outofplace(MagmaLeft, MagmaLower, MagmaNoTrans, MagmaNonUnit, 1, m, n, alpha, s.a, lda, s.b,
               ldb, s.x, ldx, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, 1, 3, 9, 4,
               s.queue);
    s.check(s.x, alpha);
    inplace(MagmaLeft, MagmaLower, MagmaNoTrans, MagmaNonUnit, m, n, alpha, s.a, lda, s.b, ldb, 3,
            s.queue);
    s.check(s.b, alpha);
}

TEST_SDCZ(batched_vectors_are_solved_into_both_arrays) {
    const auto trsv = SDCZ(magmablas_strsv_work_batched, magmablas_dtrsv_work_batched,
                           magmablas_ctrsv_work_batched, magmablas_ztrsv_work_batched);
    Systems<T> s({9, 9}, 1);
    trsv(MagmaLower, MagmaNoTrans, MagmaNonUnit, 9, s.a, s.a.ld, s.b, 1, s.x, 2, s.queue);
    s.check(s.x, 1);
    s.check(s.b, 1);
    CHECK_ILLEGAL(
        trsv.name, 8,
        trsv(MagmaLower, MagmaNoTrans, MagmaUnit, 9, s.a, s.a.ld, s.b, -1, s.x, 2, s.queue));
}
