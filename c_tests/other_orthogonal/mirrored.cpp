// The LQ and QL factorizations, and the Q of LQ, QL and RQ.
#include <cmath>

#include "reference.hpp"

namespace {

enum Door { lq_on_host, lq_on_device, ql_on_host };
constexpr Door doors[] = {lq_on_host, lq_on_device, ql_on_host};

Form form_of(Door door) { return door == ql_on_host ? QL : LQ; }

// Factors `a` in place and returns tau.
template <class T>
Matrix<T> factor(Door door, Matrix<T>& a) {
    const Matrix<T> before = a, blank(std::min(a.rows, a.cols), 1);
    auto tau = blank;
    const DeviceMatrix<T> da(a);
    const auto routine = door == lq_on_host ? GELQF : door == ql_on_host ? GEQLF : GELQF_GPU;
    const auto call = [&](T* work, int lwork, int* info) {
        T* entries = door == lq_on_device ? da : a.data();
        routine(a.rows, a.cols, entries, a.ld, tau.data(), work, lwork, info);
    };
    CHECK_EQ(with_workspace<T>(call), 0);
    if (door == lq_on_device) a = da.download();
    CHECK(changed_only(Region::entries, before, a));
    CHECK(changed_only(Region::entries, blank, tau));
    return tau;
}

template <class T>
void check_factor(Door door, int m, int n) {
    NOTE("door %d, %d x %d", door, m, n);
    const auto a = Matrix<T>::random(m, n);
    auto f = a;
    const auto tau = factor(door, f);
    CHECK(factors(form_of(door), a, f, tau));
}

template <class T>
struct Reflectors {
    Reflectors(Form form, int order, int k) : a(0, 0), tau(0, 0) {
        Dense wide = in_rows(form) ? Matrix<T>::random(k, order) : Matrix<T>::random(order, k);
        tau = narrowed<T>(lapack_factor(form, wide));
        a = narrowed<T>(wide);
    }
    Matrix<T> a, tau;
};

template <class T>
void check_product(Form form, bool on_device, char side, char trans, int order, int k, int other) {
    NOTE("form %d, %c%c, order = %d, k = %d, other = %d", form, side, trans, order, k, other);
    const Reflectors<T> given(form, order, k);
    const int m = side == 'L' ? order : other, n = side == 'L' ? other : order;
    const auto c = Matrix<T>::random(m, n, 1);
    const auto from = magma_side_const(side);
    const auto op = trans == 'N' ? MagmaNoTrans : is_complex<T> ? MagmaConjTrans : MagmaTrans;
    auto q = given;
    auto result = c;
    if (on_device) {
        const DeviceMatrix<T> da(q.a), dc(c);
        int info;
        CHECK_EQ(UNMQL2_GPU(from, op, m, n, k, da, da.ld, q.tau.data(), dc, dc.ld, q.a.data(),
                            q.a.ld, &info),
                 0);
        result = dc.download();
        if (!on_peer()) CHECK(da.unchanged());
    } else {
        const auto routine = form == LQ ? UNMLQ : form == QL ? UNMQL : UNMRQ;
        const auto call = [&](T* work, int lwork, int* info) {
            routine(from, op, m, n, k, q.a.data(), q.a.ld, q.tau.data(), result.data(), c.ld, work,
                    lwork, info);
        };
        CHECK_EQ(with_workspace<T>(call), 0);
        CHECK(changed_only(Region::entries, c, result));
    }
    if (!on_peer()) CHECK(changed_only(Region::nothing, given.a, q.a));
    CHECK(close_to(result, times_q(form, side, trans, given.a, given.tau, c)));
}

}  // namespace

TEST_SDCZ(gelqf_and_geqlf_shapes) {
    const int shapes[][2] = {{0, 0},   {0, 3},    {3, 0},    {1, 1},     {1, 9},     {9, 1},
                             {31, 33}, {65, 64},  {64, 64},  {127, 200}, {200, 129}, {1030, 40},
                             {40, 1030}};
    for (Door door : doors) {
        for (const auto& [m, n] : shapes) {
            if (std::max(m, n) <= sized(1030, 33)) check_factor<T>(door, m, n);
        }
    }
}

TEST_SDCZ(gelqf_and_geqlf_extreme_entries) {
    ours_only("MAGMA does not promise these");
    const int m = sized(70, 7), n = m + 9, limit = is_single<T> ? 110 : 1000;
    for (Door door : doors) {
        const auto a = Matrix<T>::random(m, n);
        auto plain = a;
        const auto tau = factor(door, plain);
        for (int exponent : {limit, -limit}) {
            NOTE("door %d, 2^%d", door, exponent);
            auto f = narrowed<T>(a, std::ldexp(1, exponent));
            CHECK(close_to(factor(door, f), tau));
            // Only the triangle scales.
            for (int j = 0; j < n; ++j) {
                for (int i = std::max(0, j - (door == ql_on_host ? n - m : 0)); i < m; ++i) {
                    const Wide entry = f(i, j);
                    f(i, j) =
                        scalar<T>(std::ldexp(entry.re, -exponent), std::ldexp(entry.im, -exponent));
                }
            }
            CHECK(factors(form_of(door), a, f, tau));
        }
        auto zero = narrowed<T>(a, 0), spoilt = a;
        CHECK_EQ(norm1(factor(door, zero)), 0);
        CHECK_EQ(norm1(zero), 0);
        spoilt(m / 2, n - 2) = scalar<T>(NAN);
        CHECK(std::isnan(norm1(factor(door, spoilt))) && std::isnan(norm1(spoilt)));
    }
}

TEST_SDCZ(unglq_forms_q) {
    const int sizes[][3] = {{0, 0, 0},    {0, 3, 0},    {1, 1, 1},      {4, 6, 0},       {7, 12, 3},
                            {33, 33, 33}, {65, 90, 64}, {140, 150, 129}, {20, 1030, 20}};
    for (const auto& size : sizes) {
        const int m = size[0], n = size[1], k = size[2];
        if (n > sized(1030, 33) || (on_peer() && m > 0 && k == 0)) continue;  // MAGMA gives NaN.
        NOTE("%d x %d, k = %d", m, n, k);
        Reflectors<T> q(LQ, n, k);
        Matrix<T> a(m, n);
        Dense identity(m, n, 0);
        for (int i = 0; i < m; ++i) identity(i, i) = 1;
        for (int i = 0; i < k; ++i) {
            for (int j = i + 1; j < n; ++j) a(i, j) = q.a(i, j);
        }
        const auto before = a;
        const auto call = [&](T* work, int lwork, int* info) {
            UNGLQ(m, n, k, a.data(), a.ld, q.tau.data(), work, lwork, info);
        };
        CHECK_EQ(with_workspace<T>(call), 0);
        CHECK(changed_only(Region::entries, before, a));
        CHECK(close_to(a, times_q(LQ, 'R', 'N', q.a, q.tau, identity)));
    }
}

TEST_SDCZ(products_with_q) {
    // The order of Q, its reflectors, and the other size of C.
    const int sizes[][3] = {{0, 0, 2}, {3, 0, 2},   {3, 2, 0},    {1, 1, 1},
                            {9, 9, 4}, {70, 33, 1}, {150, 131, 7}, {1030, 5, 3}};
    for (const auto& [order, k, other] : sizes) {
        if (order > sized(1030, 9) || (quick() && order == 3)) continue;
        for (const char* how : {"LN", "LC", "RN", "RC"}) {
            for (Form form : {LQ, QL, RQ})
                check_product<T>(form, false, how[0], how[1], order, k, other);
            check_product<T>(QL, true, how[0], how[1], order, k, other);
        }
    }
}

TEST(mirrored_forms_in_eight_threads) {
    in_threads(8, [](int thread) {
        const int n = sized(90, 5) + thread;
        check_factor<double>(doors[thread % 3], n, n + 3 - thread);
        check_product<magmaFloatComplex>(Form(1 + thread % 3), false, 'L', 'C', n, n - 1, 3);
    });
}

TEST(gelqf_offsets_beyond_32_bits) {
    ours_only("MAGMA's offsets overflow");
    if (quick()) skip("too large");
    constexpr int m = 40, n = 100, ld = 22000003;
    const FarMemory<float> da(size_t(ld) * n);
    const Queue queue;
    const auto a = Matrix<float>::random(m, n);
    Matrix<float> f(m, n), tau(m, 1);
    float work[m];
    int info;
    magma_setmatrix(m, n, sizeof(float), a.data(), a.ld, da, ld, queue);
    CHECK_EQ(magma_sgelqf_gpu(m, n, da, ld, tau.data(), work, m, &info), 0);
    magma_getmatrix(m, n, sizeof(float), da, ld, f.data(), f.ld, queue);
    CHECK(factors(LQ, a, f, tau));
}
