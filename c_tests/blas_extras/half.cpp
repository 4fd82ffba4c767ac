#include "blas_extras/half.hpp"

namespace {

magmaHalf* halves(const DeviceMatrix<Bits>& a) { return reinterpret_cast<magmaHalf*>(a.data()); }

void check_products(const char* trans, int m, int n, int k, Bits alpha, Bits beta) {
    NOTE("%s, %d by %d by %d, alpha = %g, beta = %g", trans, m, n, k, value_of(alpha),
         value_of(beta));
    Queue queue;
    const auto a = random_halves(trans[0], m, k), b = random_halves(trans[1], k, n);
    auto c = random_halves('N', m, n);
    if (beta == 0 && m > 0) c(0, 0) = half_nan;
    const DeviceMatrix<Bits> da(a), db(b), dc(c);
    const DeviceMatrix<float> single(beta ? Matrix<float>::random(m, n) : Matrix<float>(m, n));
    const auto op_a = magma_trans_const(trans[0]), op_b = magma_trans_const(trans[1]);
    magma_hgemm(op_a, op_b, m, n, k, half(alpha), halves(da), da.ld, halves(db), db.ld, half(beta),
                halves(dc), dc.ld, queue);
    magma_hgemmx(op_a, op_b, m, n, k, value_of(alpha), halves(da), da.ld, halves(db), db.ld,
                 value_of(beta), single, single.ld, queue);
    const auto is_right = [&](const Dense& result, const Dense& before) {
        return is_gemm(result, trans[0], trans[1], value_of(alpha), widened(a), widened(b),
                       value_of(beta), before);
    };
    CHECK(is_right(widened(dc.download()), widened(c)));
    CHECK(is_right(single.download(), single.uploaded));
}

}  // namespace

TEST(half_precision_products) {
    const Bits one_and_a_half = 0x3e00, minus_two = 0xc000;
    for (const char* trans : {"NN", "NT", "CN", "TT"}) {
        check_products(trans, 1, 1, 1, one_and_a_half, minus_two);
        check_products(trans, 33, 17, 9, one_and_a_half, 0);
        check_products(trans, sized(1031, 20), 21, sized(65, 7), minus_two, one_and_a_half);
    }
    check_products("NN", 0, 3, 2, minus_two, minus_two);
    check_products("NT", 5, 3, 0, minus_two, minus_two);
    check_products("TN", 5, 3, 4, 0, minus_two);
    check_products("NN", 5, 3, 4, 0, 0);
}

TEST(half_precision_illegal_arguments) {
    ours_only("MAGMA has no info here");
    const DeviceMatrix<Bits> a(random_halves('N', 4, 4));
    const DeviceMatrix<float> c(Matrix<float>::random(4, 4));
    const auto call = [&](int k, int lda, int ldc) {
        magma_hgemmx(MagmaNoTrans, MagmaNoTrans, 4, 4, k, 1, halves(a), lda, halves(a), 4, 1, c,
                     ldc, nullptr);
    };
    CHECK_ILLEGAL("magma_hgemmx", 5, call(-1, 4, 4));
    CHECK_ILLEGAL("magma_hgemmx", 8, call(4, 3, 4));
    CHECK_ILLEGAL("magma_hgemmx", 13, call(4, 4, 3));
}
