#include "batched_band/problem.hpp"

namespace {

// Calls use(routine, its arguments before the count).
template <class T, class Use>
auto with_routine(Door door, const Call& c, Use use) {
    const auto [m, n, kl, ku] = c.band;
    T *a = static_cast<T*>(c.a.first), **each_a = reinterpret_cast<T**>(c.a.pointers);
    T *b = static_cast<T*>(c.b.first), **each_b = reinterpret_cast<T**>(c.b.pointers);
    int* pivots = static_cast<int*>(c.pivots.first);
    int** each_pivots = reinterpret_cast<int**>(c.pivots.pointers);
    switch (4 * int(door.job) + 2 * door.takes_workspace + door.is_strided) {
        case 0:
            return use(SDCZ(magma_sgbtrf_batched, magma_dgbtrf_batched, magma_cgbtrf_batched,
                            magma_zgbtrf_batched),
                       m, n, kl, ku, each_a, c.a.ld, each_pivots, c.infos);
        case 1:
            return use(SDCZ(magma_sgbtrf_batched_strided, magma_dgbtrf_batched_strided,
                            magma_cgbtrf_batched_strided, magma_zgbtrf_batched_strided),
                       m, n, kl, ku, a, c.a.ld, c.a.stride, pivots, c.pivots.stride, c.infos);
        case 2:
            return use(SDCZ(magma_sgbtrf_batched_work, magma_dgbtrf_batched_work,
                            magma_cgbtrf_batched_work, magma_zgbtrf_batched_work),
                       m, n, kl, ku, each_a, c.a.ld, each_pivots, c.infos, c.work, c.lwork);
        case 3:
            return use(SDCZ(magma_sgbtrf_batched_strided_work, magma_dgbtrf_batched_strided_work,
                            magma_cgbtrf_batched_strided_work, magma_zgbtrf_batched_strided_work),
                       m, n, kl, ku, a, c.a.ld, c.a.stride, pivots, c.pivots.stride, c.infos,
                       c.work, c.lwork);
        case 4:
            return use(SDCZ(magma_sgbsv_batched, magma_dgbsv_batched, magma_cgbsv_batched,
                            magma_zgbsv_batched),
                       n, kl, ku, c.nrhs, each_a, c.a.ld, each_pivots, each_b, c.b.ld, c.infos);
        case 5:
            return use(SDCZ(magma_sgbsv_batched_strided, magma_dgbsv_batched_strided,
                            magma_cgbsv_batched_strided, magma_zgbsv_batched_strided),
                       n, kl, ku, c.nrhs, a, c.a.ld, c.a.stride, pivots, c.pivots.stride, b, c.b.ld,
                       c.b.stride, c.infos);
        case 6:
            return use(SDCZ(magma_sgbsv_batched_work, magma_dgbsv_batched_work,
                            magma_cgbsv_batched_work, magma_zgbsv_batched_work),
                       n, kl, ku, c.nrhs, each_a, c.a.ld, each_pivots, each_b, c.b.ld, c.infos,
                       c.work, c.lwork);
        case 7:
            return use(SDCZ(magma_sgbsv_batched_strided_work, magma_dgbsv_batched_strided_work,
                            magma_cgbsv_batched_strided_work, magma_zgbsv_batched_strided_work),
                       n, kl, ku, c.nrhs, a, c.a.ld, c.a.stride, pivots, c.pivots.stride, b, c.b.ld,
                       c.b.stride, c.infos, c.work, c.lwork);
        case 8:
            return use(SDCZ(magma_sgbtrs_batched, magma_dgbtrs_batched, magma_cgbtrs_batched,
                            magma_zgbtrs_batched),
                       c.trans, n, kl, ku, c.nrhs, each_a, c.a.ld, each_pivots, each_b, c.b.ld,
                       c.infos);
        default:
            return use(SDCZ(magma_sgbtrs_batched_strided, magma_dgbtrs_batched_strided,
                            magma_cgbtrs_batched_strided, magma_zgbtrs_batched_strided),
                       c.trans, n, kl, ku, c.nrhs, a, c.a.ld, c.a.stride, pivots, c.pivots.stride,
                       b, c.b.ld, c.b.stride, c.infos);
    }
}

}  // namespace

template <class T>
const Precision& precision() {
    static const Precision all{
        [](Band band, double scale) -> HostArray { return random_band<T>(band, scale); },
        [](Door door, const Call& call) {
            return with_routine<T>(door, call, [&](auto routine, auto... arguments) {
                return routine(arguments..., call.count, call.queue);
            });
        },
        [](Door door) {
            return with_routine<T>(door, {}, [](auto routine, auto...) { return routine.name; });
        },
        is_single<T>};
    return all;
}

template const Precision& precision<float>();
template const Precision& precision<double>();
template const Precision& precision<magmaFloatComplex>();
template const Precision& precision<magmaDoubleComplex>();
