// Illegal arguments, workspace queries, block sizes, and too little memory.

#include <climits>

#include "harness/refusals.hpp"
#include "routines.hpp"

using namespace reductions;

namespace {

constexpr int n = 4, enough = 1024;
const auto no_side = magma_side_t(0);
const auto no_vect = magma_vect_t(0);

template <class T>
struct Arrays {
    Matrix<T> a_ = Matrix<T>::random(n, n, 0), c_ = a_, taus_ = a_;
    Matrix<Real<T>> band_{n, 2, 0};
    DeviceMatrix<T> da{a_}, dc{c_};
    // A refused call may have put a size there.
    std::vector<T> work_ = std::vector<T>(enough);
    T *a = a_.data(), *c = c_.data(), *tau = taus_.data(), *work = work_.data();
    Real<T>*d = band_.data(), *e = d + n;
    int info = 0;
};

}  // namespace

// Spoils each of the listed arguments in turn. The call names `s` and the arrays `x`.
#define CHECK_EACH_ILLEGAL(routine, positions, ...)                                          \
    for (int position : std::vector<int> positions) {                                        \
        const Spoil s{position};                                                             \
        CHECK_ILLEGAL(Api<T>::routine.name, position, Api<T>::routine(__VA_ARGS__, &x.info), \
                      x.info);                                                               \
    }
#define AT(...) {__VA_ARGS__}

#define UPLO(position) s(position, MagmaLower, MagmaFull)
#define SIDE(position) s(position, MagmaLeft, no_side)
#define TRANS(position) s(position, adjoint<T>, is_complex<T> ? MagmaTrans : MagmaConjTrans)
#define SIZE(position) s(position, n, -1)
#define LEADING(position) s(position, n, n - 1)
#define LWORK(position, least) s(position, enough, (least) - 1)

TEST_SDCZ(tridiagonal_routines_refuse_illegal_arguments) {
    Arrays<T> x;
    CHECK_EACH_ILLEGAL(hetrd, AT(1, 2, 4, 9), UPLO(1), SIZE(2), x.a, LEADING(4), x.d, x.e, x.tau,
                       x.work, LWORK(9, 64 * n));
    CHECK_EACH_ILLEGAL(hetrd_gpu, AT(1, 2, 4, 9, 11), UPLO(1), SIZE(2), x.da, LEADING(4), x.d, x.e,
                       x.tau, x.a, LEADING(9), x.work, LWORK(11, 64 * n));
    CHECK_EACH_ILLEGAL(hetrd2_gpu, AT(1, 2, 4, 9, 11, 13), UPLO(1), SIZE(2), x.da, LEADING(4), x.d,
                       x.e, x.tau, x.a, LEADING(9), x.work, LWORK(11, 64 * n), x.dc,
                       LWORK(13, 129 * n));
    CHECK_EACH_ILLEGAL(unmtr, AT(1, 2, 3, 4, 5, 7, 10, 12), SIDE(1), UPLO(2), TRANS(3), SIZE(4),
                       SIZE(5), x.a, LEADING(7), x.tau, x.c, LEADING(10), x.work, LWORK(12, n));
    CHECK_EACH_ILLEGAL(unmtr_m, AT(1, 2, 3, 4, 5, 7, 10, 12), 1, SIDE(1), UPLO(2), TRANS(3),
                       SIZE(4), SIZE(5), x.a, LEADING(7), x.tau, x.c, LEADING(10), x.work,
                       LWORK(12, n));
    CHECK_EACH_ILLEGAL(unmtr_gpu, AT(1, 2, 3, 4, 5, 7, 10, 12), SIDE(1), UPLO(2), TRANS(3), SIZE(4),
                       SIZE(5), x.da, LEADING(7), x.tau, x.dc, LEADING(10), x.a, LEADING(12));
}

TEST_SDCZ(bidiagonal_routines_refuse_illegal_arguments) {
    Arrays<T> x;
    CHECK_EACH_ILLEGAL(gebrd, AT(1, 2, 4, 10), SIZE(1), SIZE(2), x.a, LEADING(4), x.d, x.e, x.tau,
                       x.tau + n, x.work, LWORK(10, 64 * n));
    for (auto vect : {MagmaQ, MagmaP}) {
        for (int cols : {-1, n - 1, n + 1})
            CHECK_EACH_ILLEGAL(ungbr, AT(1, 2, 3, 4, 6, 9), s(1, vect, no_vect), SIZE(2),
                               s(3, n, cols), s(4, n + 1, -1), x.a, LEADING(6), x.tau, x.work,
                               LWORK(9, n));
        CHECK_EACH_ILLEGAL(unmbr, AT(1, 2, 3, 4, 5, 6, 8, 11, 13), s(1, vect, no_vect), SIDE(2),
                           TRANS(3), SIZE(4), SIZE(5), SIZE(6), x.a, LEADING(8), x.tau, x.c,
                           LEADING(11), x.work, LWORK(13, n));
    }
    CHECK_EACH_ILLEGAL(ungqr_2stage_gpu, AT(1, 2, 3, 5), SIZE(1), s(2, n, n + 1), s(3, n, n + 1),
                       x.da, LEADING(5), x.tau, x.dc, 32);
}

TEST_SDCZ(hessenberg_routines_refuse_illegal_arguments) {
    Arrays<T> x;
    for (int outside : {0, n + 1}) {
#define PROBLEM SIZE(1), s(2, 1, outside), s(3, n, outside), x.a, LEADING(5), x.tau
        CHECK_EACH_ILLEGAL(gehrd2, AT(1, 2, 3, 5, 8), PROBLEM, x.work, LWORK(8, n));
        CHECK_EACH_ILLEGAL(gehrd, AT(1, 2, 3, 5, 8), PROBLEM, x.work, LWORK(8, 32 * n), x.dc);
        CHECK_EACH_ILLEGAL(gehrd_m, AT(1, 2, 3, 5, 8), PROBLEM, x.work, LWORK(8, 32 * n), x.c);
        CHECK_EACH_ILLEGAL(unghr, AT(1, 2, 3, 5), PROBLEM, x.dc, 32);
        CHECK_EACH_ILLEGAL(unghr_m, AT(1, 2, 3, 5), PROBLEM, x.c, 32);
    }
}

#define CHECK_QUERY(size, routine, ...)                  \
    CHECK_SUCCEEDS(Api<T>::routine(__VA_ARGS__, &info)); \
    CHECK_EQ(int(Wide(work).re), size)

TEST_SDCZ(queries_need_no_arrays) {
    const int m = 100;
    const auto none = nullptr;
    T work;
    CHECK_QUERY(64 * m, hetrd, MagmaLower, m, none, m, none, none, none, &work, -1);
    CHECK_QUERY(64 * n, hetrd_gpu, MagmaLower, n, none, n, none, none, none, none, n, &work, -1);
    CHECK_QUERY(64 * m, hetrd2_gpu, MagmaUpper, m, none, m, none, none, none, none, m, &work, -1,
                none, 130 * m);
    CHECK_QUERY(32 * n, unmtr, MagmaLeft, MagmaLower, MagmaNoTrans, m, n, none, m, none, none, m,
                &work, -1);
    CHECK_QUERY(32 * m, unmtr_m, 1, MagmaRight, MagmaLower, MagmaNoTrans, m, n, none, n, none, none,
                m, &work, -1);
    CHECK_QUERY(32 * (m + n), gebrd, m, n, none, m, none, none, none, none, &work, -1);
    CHECK_QUERY(32 * n, unmbr, MagmaP, MagmaLeft, MagmaNoTrans, m, n, n, none, n, none, none, m,
                &work, -1);
    CHECK_QUERY(32 * m, gehrd, m, 1, m, none, m, none, &work, -1, none);
    CHECK_QUERY(32 * n, gehrd2, n, 1, n, none, n, none, &work, -1);
    CHECK_QUERY(64 * m, gehrd_m, m, 1, m, none, m, none, &work, -1, none);
    if (on_peer()) return;
    CHECK_QUERY(32 * n, ungbr, MagmaQ, m, n, n, none, m, none, &work, -1);

    const int odd = (1 << 24) + 1;
    CHECK_SUCCEEDS(Api<T>::gebrd(odd, 0, none, odd, none, none, none, none, &work, -1, &info));
    CHECK(Wide(work).re >= 32.0 * odd);
    CHECK_SUCCEEDS(
        Api<T>::hetrd(MagmaLower, INT_MAX, none, INT_MAX, none, none, none, &work, -1, &info));
    CHECK(Wide(work).re > INT_MAX / 2 && Wide(work).re <= INT_MAX);
}

TEST_SDCZ(block_sizes_are_magmas) {
    const auto gesvd =
        SDCZ(magma_get_sgesvd_nb, magma_get_dgesvd_nb, magma_get_cgesvd_nb, magma_get_zgesvd_nb);
    const auto hegst =
        SDCZ(magma_get_ssygst_nb, magma_get_dsygst_nb, magma_get_chegst_nb, magma_get_zhegst_nb);
    const auto hegst_m = SDCZ(magma_get_ssygst_m_nb, magma_get_dsygst_m_nb, magma_get_chegst_m_nb,
                              magma_get_zhegst_m_nb);
    const auto bulge =
        SDCZ(magma_get_sbulge_nb, magma_get_dbulge_nb, magma_get_cbulge_nb, magma_get_zbulge_nb);
    constexpr int sizes[] = {0, 1023, 1024, 2047, 2048, 4095, 4096};
    constexpr int precision = 2 * is_complex<T> + !is_single<T>;
    constexpr int of_gehrd[4][7] = {{32, 32, 96, 96, 96, 96, 96},
                                    {32, 32, 32, 32, 64, 64, 64},
                                    {32, 32, 64, 64, 64, 64, 64},
                                    {32, 32, 32, 32, 64, 64, 64}};
    constexpr int of_hegst[4][7] = {{768, 768, 768, 768, 768, 768, 1536},
                                    {384, 384, 384, 384, 768, 768, 768},
                                    {384, 384, 384, 384, 768, 768, 768},
                                    {384, 384, 384, 384, 384, 384, 384}};
    for (int index = 0; index < 7; ++index) {
        const int size = sizes[index];
        NOTE("n = %d", size);
        CHECK_EQ(Api<T>::hetrd_nb(size), 64);
        CHECK_EQ(Api<T>::gebrd_nb(size, size), 32);
        CHECK_EQ(gesvd(size, size), 32);
        CHECK_EQ(Api<T>::gehrd_nb(size), of_gehrd[precision][index]);
        CHECK_EQ(hegst(size), of_hegst[precision][index]);
        CHECK_EQ(hegst_m(size), 256);
        CHECK_EQ(bulge(size, 14), is_complex<T> ? 64 : 128);
        CHECK_EQ(bulge(size, 15), 128);
    }
}

TEST_IN_CHILD(reductions_without_device_memory, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("MAGMA has no limit on its workspace");
    if (quick()) skip("the matrices must exceed a MiB");
    REQUIRE(magmars_backend() != nullptr);  // Starting may print a line of its own.
    const int m = 400, lwork = 64 * m;
    auto a_ = Matrix<double>::random(m, m, 0), c_ = a_, vectors = Matrix<double>::random(m, 4, 0);
    std::vector<double> work_(lwork);
    double *a = a_.data(), *c = c_.data(), *work = work_.data();
    double *d = &vectors(0, 0), *e = &vectors(0, 1), *tau = &vectors(0, 2), *tau_p = &vectors(0, 3);
    int info;
    CHECK_OUT_OF_MEMORY(magma_dsytrd(MagmaLower, m, a, m, d, e, tau, work, lwork, &info));
    CHECK_OUT_OF_MEMORY(magma_dgebrd(m, m, a, m, d, e, tau, tau_p, work, lwork, &info));
    CHECK_OUT_OF_MEMORY(magma_dgehrd2(m, 1, m, a, m, tau, work, lwork, &info));
    CHECK_OUT_OF_MEMORY(magma_dorgbr(MagmaP, m, m, m, a, m, tau, work, lwork, &info));
    CHECK_OUT_OF_MEMORY(magma_dorghr_m(m, 1, m, a, m, tau, nullptr, 32, &info));
    CHECK_OUT_OF_MEMORY(magma_dormtr(MagmaLeft, MagmaLower, MagmaNoTrans, m, m, a, m, tau, c, m,
                                     work, lwork, &info));
}
