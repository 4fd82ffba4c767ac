// Illegal arguments, which are reported as MAGMA numbers them. The checks are the same in every
// precision.
#include "members.hpp"

namespace {

using T = double;

struct Arguments {
    const Precision precision = Precision::of<T>();
    const Factoring f{precision.random_batch(2, 4, 4)};
    const DeviceArrays rights{precision.random_batch(2, 4, 4)};
    T **const a = f.a.as<T>(), **const b = rights.as<T>();
    int** const pivots = f.pivots.as<int>();
    const Queue queue;
};

// Calls `check` with n, nrhs, lda and ldb, of which one is illegal, and that one's position.
void with_each_bad_size(const int (&positions)[4], Callback<int, int, int, int, int> check) {
    check(-1, 2, 7, 7, positions[0]);
    check(4, -1, 7, 7, positions[1]);
    check(4, 2, 3, 7, positions[2]);
    check(4, 2, 7, 3, positions[3]);
}

}  // namespace

TEST(getrf_refuses_illegal_arguments) {
    const Arguments x;
    const int cases[][4] = {{-1, 4, 7, 1}, {4, -1, 7, 2}, {4, 4, 3, 4}, {0, 4, 0, 4}};
    for (const auto& it : cases) {
        CHECK_ILLEGAL(GETRF_BATCHED.name, it[3],
                      GETRF_BATCHED(it[0], it[1], x.a, it[2], x.pivots, x.f.infos, 2, x.queue));
        CHECK_ILLEGAL(GETRF_NOPIV_BATCHED.name, it[3],
                      GETRF_NOPIV_BATCHED(it[0], it[1], x.a, it[2], x.f.infos, 2, x.queue));
    }
    if (on_peer()) return;
    CHECK_ILLEGAL(GETRF_BATCHED.name, 3,
                  GETRF_BATCHED(4, 4, nullptr, 7, x.pivots, x.f.infos, 2, x.queue));
    CHECK_ILLEGAL(GETRF_BATCHED.name, 5,
                  GETRF_BATCHED(4, 4, x.a, 7, nullptr, x.f.infos, 2, x.queue));
    CHECK_ILLEGAL(GETRF_BATCHED.name, 6,
                  GETRF_BATCHED(4, 4, x.a, 7, x.pivots, nullptr, 2, x.queue));
    CHECK_ILLEGAL(GETRF_BATCHED.name, 7,
                  GETRF_BATCHED(4, 4, x.a, 7, x.pivots, x.f.infos, -1, x.queue));
}

TEST(getrf_vbatched_refuses_illegal_sizes) {
    const Arguments x;
    const int cases[][4] = {{-1, 4, 7, 1}, {4, -1, 7, 2}, {4, 4, 3, 4}, {0, 4, 0, 4}};
    for (const auto& it : cases) {
        const DeviceIntegers m(std::vector{4, it[0], 0}), n(std::vector{4, it[1], 0}),
            ld(std::vector{7, it[2], 0});
        CHECK_ILLEGAL(GETRF_VBATCHED.name, it[3],
                      GETRF_VBATCHED(m, n, x.a, ld, x.pivots, x.f.infos, 2, x.queue));
        if (on_peer()) continue;
        CHECK_ILLEGAL(GETRF_NOPIV_VBATCHED.name, it[3],
                      GETRF_NOPIV_VBATCHED(m, n, x.a, ld, x.f.infos, 2, x.queue));
        CHECK_ILLEGAL(GETRF_NOPIV_EXPERT.name, it[3],
                      GETRF_NOPIV_EXPERT(m, n, x.a, ld, nullptr, 0, x.f.infos, 2, x.queue));
    }
}

TEST(getrs_refuses_illegal_arguments) {
    const Arguments x;
    const auto check = [&](magma_trans_t trans, int n, int nrhs, int lda, int ldb, int position) {
        CHECK_ILLEGAL(GETRS_BATCHED.name, position,
                      GETRS_BATCHED(trans, n, nrhs, x.a, lda, x.pivots, x.b, ldb, 2, x.queue));
        CHECK_ILLEGAL(
            GETRS_NOPIV_BATCHED.name, position,
            GETRS_NOPIV_BATCHED(trans, n, nrhs, x.a, lda, x.b, ldb, x.f.infos, 2, x.queue));
    };
    check(magma_trans_t(MagmaNoTrans - 1), 4, 2, 7, 7, 1);
    with_each_bad_size({2, 3, 5, 8}, [&](auto... sizes) { check(MagmaNoTrans, sizes...); });
}

TEST(gesv_refuses_illegal_arguments) {
    const Arguments x;
    with_each_bad_size({1, 2, 4, 6}, [&](int n, int nrhs, int lda, int ldb, int position) {
        CHECK_ILLEGAL(GESV_BATCHED.name, position,
                      GESV_BATCHED(n, nrhs, x.a, lda, x.pivots, x.b, ldb, x.f.infos, 2, x.queue));
        for (const auto& gesv : {GESV_NOPIV_BATCHED, GESV_RBT_BATCHED})
            CHECK_ILLEGAL(gesv.name, position,
                          gesv(n, nrhs, x.a, lda, x.b, ldb, x.f.infos, 2, x.queue));
    });
}

TEST(getri_refuses_illegal_arguments) {
    const Arguments x;
    const int cases[][4] = {{-1, 7, 7, 1}, {4, 3, 7, 3}, {4, 7, 3, 6}};
    for (const auto& it : cases)
        CHECK_ILLEGAL(
            GETRI_BATCHED.name, it[3],
            GETRI_BATCHED(it[0], x.a, it[1], x.pivots, x.b, it[2], x.f.infos, 2, x.queue));
}

TEST(laswp_refuses_illegal_arguments) {
    ours_only("MAGMA checks nothing");
    const Arguments x;
    const int cases[][4] = {{-1, 7, 1, 1}, {4, 3, 1, 3}, {4, 7, 0, 4}};
    for (const auto& it : cases)
        CHECK_ILLEGAL(LASWP_BATCHED.name, it[3],
                      LASWP_BATCHED(it[0], x.a, it[1], it[2], 4, x.pivots, 2, x.queue));
}
