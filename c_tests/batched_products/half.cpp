// Batched products in half precision.
#include "blas_extras/half.hpp"

#include "harness/batch.hpp"

namespace {

constexpr Bits one = 0x3c00, one_and_a_half = 0x3e00, minus_two = 0xc000;

int multiply(const char* trans, int m, int n, int k, Bits alpha, const DeviceBatch<Bits>& a,
             const DeviceBatch<Bits>& b, Bits beta, const DeviceBatch<Bits>& c) {
    const Queue queue;
    const auto list = [](const DeviceBatch<Bits>& batch) {
        return reinterpret_cast<magmaHalf**>(batch.pointers());
    };
    return magmablas_hgemm_batched(magma_trans_const(trans[0]), magma_trans_const(trans[1]), m, n,
                                   k, half(alpha), list(a), a.ld, list(b), b.ld, half(beta),
                                   list(c), c.ld, c.count, queue);
}

void check_products(const char* trans, int m, int n, int k, Bits alpha, Bits beta, int count = 3) {
    NOTE("%s, %d by %d by %d, alpha = %g, beta = %g, count %d", trans, m, n, k, value_of(alpha),
         value_of(beta), count);
    std::vector<Matrix<Bits>> a, b, c;
    for (int i = 0; i < 3; ++i) {
        a.push_back(random_halves(trans[0], m, k));
        b.push_back(random_halves(trans[1], k, n));
        c.push_back(random_halves('N', m, n));
        if (beta == 0 && m > 0 && !on_peer()) c.back()(0, 0) = half_nan;
    }
    DeviceBatch<Bits> da(a, count), db(b, count), dc(c, count);
    CHECK_EQ(multiply(trans, m, n, k, alpha, da, db, beta, dc), 0);
    dc.download();
    for (const int i : distinct_members({&dc}))
        CHECK(is_gemm(widened(dc.member(i)), trans[0], trans[1], value_of(alpha), widened(a[i % 3]),
                      widened(b[i % 3]), value_of(beta), widened(c[i % 3])));
}

}  // namespace

TEST(half_precision_products) {
    for (const char* trans : {"NN", "NT", "CN", "TT"}) {
        check_products(trans, 5, 16, 17, one_and_a_half, minus_two);
        if (quick()) continue;
        check_products(trans, 32, 17, 9, one_and_a_half, 0);
        check_products(trans, 130, 70, 65, minus_two, one_and_a_half);
    }
    for (int n = 1; n <= sized(70, 0); ++n) check_products("NN", n, n, n, one, one, 1);
    check_products("NN", 0, 3, 2, minus_two, minus_two);
    check_products("TN", 5, 3, 4, 0, minus_two);
    if (!on_peer()) check_products("NT", 5, 3, 0, minus_two, minus_two);
    for (const int count : {0, 1, sized(65537, 2)}) check_products("NN", 1, 1, 1, one, one, count);
}

TEST(half_precision_results_are_rounded_to_nearest) {
    ours_only("MAGMA sums in half precision");
    // a, c, and 1.5 a + 1.5 c: ties in both directions, subnormal numbers, overflow and infinity.
    const Bits cases[][3] = {{0x3c01, 0, 0x3e02},      {0x3c03, 0, 0x3e04},
                             {0, 0x8001, 0x8002},      {0x0003, 0, 0x0004},
                             {0x0001, 0x02aa, 0x0400}, {0x7bff, 0, 0x7c00},
                             {0x7bff, 0xfbff, 0x0000}, {0x3c00, 0xfc00, 0xfc00}};
    const int m = int(std::size(cases));
    Matrix<Bits> a(m, 1), b(1, 1), c(m, 1);
    b(0, 0) = one;
    for (int i = 0; i < m; ++i) a(i, 0) = cases[i][0], c(i, 0) = cases[i][1];
    DeviceBatch<Bits> da({a}, 1), db({b}, 1), dc({c}, 1);
    CHECK_EQ(multiply("NN", m, 1, 1, one_and_a_half, da, db, one_and_a_half, dc), 0);
    dc.download();
    for (int i = 0; i < m; ++i) CHECK_EQ(dc.member(0)(i, 0), cases[i][2]);
}

TEST(half_precision_illegal_arguments) {
    const DeviceBatch<Bits> a({random_halves('N', 4, 4)}, 1), c({random_halves('N', 9, 9)}, 1);
    const auto check_refused = [&](int position, int m, int n, int k, auto& left, auto& right,
                                   auto& result) {
        CHECK_ILLEGAL("magmablas_hgemm_batched", position,
                      multiply("NN", m, n, k, one, left, right, one, result));
    };
    check_refused(3, -1, 4, 4, a, a, c);
    check_refused(4, 4, -1, 4, a, a, c);
    check_refused(5, 4, 4, -1, a, a, c);
    check_refused(8, 9, 4, 4, a, a, c);
    check_refused(10, 4, 4, 9, c, a, c);
    check_refused(13, 9, 4, 4, c, c, a);
}
