// A batch to be factored, and the verdict on it.
#pragma once

#include "harness/batch.hpp"
#include "qr/checks.hpp"

template <class T>
auto geqrf() {
    return SDCZ(magma_sgeqrf_batched, magma_dgeqrf_batched, magma_cgeqrf_batched,
                magma_zgeqrf_batched);
}

template <class T>
auto geqrf_work() {
    return SDCZ(magma_sgeqrf_batched_work, magma_dgeqrf_batched_work, magma_cgeqrf_batched_work,
                magma_zgeqrf_batched_work);
}

template <class T>
auto geqrf_expert() {
    return SDCZ(magma_sgeqrf_expert_batched, magma_dgeqrf_expert_batched,
                magma_cgeqrf_expert_batched, magma_zgeqrf_expert_batched);
}

template <class T>
struct Problem {
    // The members repeat until there are `total`.
    Problem(const std::vector<Matrix<T>>& members, int total)
        : m(members[0].rows),
          n(members[0].cols),
          count(total),
          a(members, total),
          tau(std::vector(members.size(), Matrix<T>(std::min(m, n), 1)), total) {}

    // Each member has an allocation of its own, which is aligned if it has no padding.
    explicit Problem(const std::vector<Matrix<T>>& members)
        : m(members[0].rows),
          n(members[0].cols),
          count(int(members.size())),
          a(members),
          tau(std::vector(members.size(), Matrix<T>(std::min(m, n), 1))) {}

    Problem& factor(magma_queue_t queue) {
        CHECK_EQ(geqrf<T>()(m, n, a, a.ld, tau, infos, count, queue), 0);
        return *this;
    }

    void download() {
        a.download();
        tau.download();
        // MAGMA writes info only on some of its paths.
        if (!on_peer()) CHECK(infos.values() == std::vector<int>(size_t(count)));
    }

    Verdict is_factored(int index) const {
        return is_qr(a.source(index), a.member(index), tau.member(index));
    }

    void check() {
        NOTE("%d members of %d x %d, ld %d", count, m, n, a.ld);
        download();
        for (int index : distinct_members({&a, &tau})) {
            NOTE("member %d", index);
            if (!CHECK(is_factored(index))) break;
        }
    }

    const int m, n, count;
    DeviceBatch<T> a, tau;
    const DeviceIntegers infos = DeviceIntegers::unset(count);
};

// One for each way of factoring: in a few lanes, in one team's tiles, in several teams', in blocks.
inline std::vector<Shape> one_shape_for_each_method() {
    // MAGMA faults on some of the others.
    if (on_peer()) return {{8, 8}, {11, 14}, {45, 51}, {300, 41}};
    if (quick()) return {{6, 6}, {34, 10}, {98, 17}, {1030, 2}};
    return {{3, 3},   {8, 8},    {16, 16},  {11, 14},  {32, 32},
            {45, 51}, {100, 70}, {300, 41}, {1100, 11}};
}
