// Illegal arguments, and too little device memory.
#include "checks.hpp"

namespace {

// An argument's place among a call's integers, its illegal value, and MAGMA's position for it.
struct Fault {
    int index, value, position;
};

using Integers = std::vector<int>;

void check_faults(const char* name, const Integers& legal, const std::vector<Fault>& faults,
                  Callback<const Integers&, int*> call) {
    for (const auto [index, value, position] : faults) {
        if (quick() && position != faults.back().position) continue;
        NOTE("%s, integer %d = %d", name, index, value);
        Integers given = legal;
        given[index] = value;
        int info = 0;
        CHECK_ILLEGAL(name, position, (call(given, &info), info));
    }
}

template <class T>
struct Arrays {
    Matrix<T> host = Matrix<T>::random(8, 8, 0);
    DeviceMatrix<T> device{host};
    T *const h = host.data(), *const d = device;
    // MAGMA writes its first entry before it looks at the arguments.
    std::vector<T> room = std::vector<T>(4000);
    T* const work = room.data();
};

}  // namespace

// In the call's arguments, `i` is the integers and `info` the place for the status.
#define REFUSES(routine, legal, faults, ...)                                                       \
    check_faults(routine.name, legal, faults, [&](const Integers& i, [[maybe_unused]] int* info) { \
        *info = routine(__VA_ARGS__);                                                              \
    })

TEST_SDCZ(geqrf_refusals) {
    const Arrays<T> x;
    Queue queue;
    const Integers legal = {8, 4, 8, 4000, 1};
    const std::vector<Fault> shape = {{0, -1, 1}, {1, -1, 2}, {2, 7, 4}};
    auto host = shape;
    host.push_back({3, 3, 7});
    const std::vector<Fault> multiple = {{4, -1, 1}, {4, 9, 1}, {0, -1, 2},
                                         {1, -1, 3}, {2, 7, 5}, {3, 3, 8}};
    for (const auto geqrf :
         {SDCZ(magma_sgeqrf, magma_dgeqrf, magma_cgeqrf, magma_zgeqrf),
          SDCZ(magma_sgeqrf_ooc, magma_dgeqrf_ooc, magma_cgeqrf_ooc, magma_zgeqrf_ooc)})
        REFUSES(geqrf, legal, host, i[0], i[1], x.h, i[2], x.h, x.work, i[3], info);
    REFUSES(SDCZ(magma_sgeqrf_m, magma_dgeqrf_m, magma_cgeqrf_m, magma_zgeqrf_m), legal, multiple,
            i[4], i[0], i[1], x.h, i[2], x.h, x.work, i[3], info);
    REFUSES(SDCZ(magma_sgeqrf2_gpu, magma_dgeqrf2_gpu, magma_cgeqrf2_gpu, magma_zgeqrf2_gpu), legal,
            shape, i[0], i[1], x.d, i[2], x.h, info);
    REFUSES(SDCZ(magma_sgeqr2_gpu, magma_dgeqr2_gpu, magma_cgeqr2_gpu, magma_zgeqr2_gpu), legal,
            shape, i[0], i[1], x.d, i[2], x.d, nullptr, queue, info);
    for (const auto geqrf :
         {SDCZ(magma_sgeqrf_gpu, magma_dgeqrf_gpu, magma_cgeqrf_gpu, magma_zgeqrf_gpu),
          SDCZ(magma_sgeqrf3_gpu, magma_dgeqrf3_gpu, magma_cgeqrf3_gpu, magma_zgeqrf3_gpu)})
        REFUSES(geqrf, legal, shape, i[0], i[1], x.d, i[2], x.h, x.d, info);
    T* shares[] = {x.d};
    REFUSES(SDCZ(magma_sgeqrf2_mgpu, magma_dgeqrf2_mgpu, magma_cgeqrf2_mgpu, magma_zgeqrf2_mgpu),
            legal, shape, 1, i[0], i[1], shares, i[2], x.h, info);
    auto expert = shape;
    expert.push_back({4, -1, 9});
    int bytes = 4000;
    magma_queue_t queues[] = {queue, queue};
    REFUSES(SDCZ(magma_sgeqrf_expert_gpu_work, magma_dgeqrf_expert_gpu_work,
                 magma_cgeqrf_expert_gpu_work, magma_zgeqrf_expert_gpu_work),
            legal, expert, i[0], i[1], x.d, i[2], x.h, x.d, info, MagmaHybrid, i[4], x.work, &bytes,
            nullptr, &bytes, queues);
}

TEST_SDCZ(ungqr_refusals) {
    const Arrays<T> x;
    const Integers legal = {8, 4, 3, 8};
    const std::vector<Fault> faults = {{0, -1, 1}, {1, -1, 2}, {1, 9, 2},
                                       {2, -1, 3}, {2, 5, 3},  {3, 7, 5}};
    REFUSES(SDCZ(magma_sorgqr, magma_dorgqr, magma_cungqr, magma_zungqr), legal, faults, i[0], i[1],
            i[2], x.h, i[3], x.h, x.d, 32, info);
    REFUSES(SDCZ(magma_sorgqr2, magma_dorgqr2, magma_cungqr2, magma_zungqr2), legal, faults, i[0],
            i[1], i[2], x.h, i[3], x.h, info);
    REFUSES(SDCZ(magma_sorgqr_m, magma_dorgqr_m, magma_cungqr_m, magma_zungqr_m), legal, faults,
            i[0], i[1], i[2], x.h, i[3], x.h, x.h, 32, info);
    REFUSES(SDCZ(magma_sorgqr_gpu, magma_dorgqr_gpu, magma_cungqr_gpu, magma_zungqr_gpu), legal,
            faults, i[0], i[1], i[2], x.d, i[3], x.h, x.d, 32, info);
}

#define OPTIONS magma_side_t(i[0]), magma_trans_t(i[1])

TEST_SDCZ(unmqr_refusals) {
    const Arrays<T> x;
    const Integers legal = {MagmaLeft, MagmaNoTrans, 8, 4, 3, 8, 8, 4000};
    const std::vector<Fault> faults = {{0, MagmaBothSides, 1},
                                       {1, is_complex<T> ? MagmaTrans : 0, 2},
                                       {2, -1, 3},
                                       {3, -1, 4},
                                       {4, -1, 5},
                                       {4, 9, 5},
                                       {5, 7, 7},
                                       {6, 7, 10},
                                       {7, 3, 12}};
    REFUSES(SDCZ(magma_sormqr, magma_dormqr, magma_cunmqr, magma_zunmqr), legal, faults, OPTIONS,
            i[2], i[3], i[4], x.h, i[5], x.h, x.h, i[6], x.work, i[7], info);
    REFUSES(SDCZ(magma_sormqr_m, magma_dormqr_m, magma_cunmqr_m, magma_zunmqr_m), legal, faults, 1,
            OPTIONS, i[2], i[3], i[4], x.h, i[5], x.h, x.h, i[6], x.work, i[7], info);
    REFUSES(SDCZ(magma_sormqr_gpu, magma_dormqr_gpu, magma_cunmqr_gpu, magma_zunmqr_gpu), legal,
            faults, OPTIONS, i[2], i[3], i[4], x.d, i[5], x.h, x.d, i[6], x.work, i[7], x.d, 32,
            info);
    REFUSES(SDCZ(magma_sormqr2_gpu, magma_dormqr2_gpu, magma_cunmqr2_gpu, magma_zunmqr2_gpu), legal,
            faults, OPTIONS, i[2], i[3], i[4], x.d, i[5], x.h, x.d, i[6], x.h, i[7], info);
}

TEST_SDCZ(larfb_refusals) {
    const Arrays<T> x;
    Queue queue;
    const Integers legal = {MagmaLeft, MagmaNoTrans, 8, 4, 3, 8, 3, 8, 4};
    const std::vector<Fault> faults = {{2, -1, 5}, {3, -1, 6}, {4, -1, 7}, {5, 7, 9},
                                       {6, 2, 11}, {7, 7, 13}, {8, 3, 15}};
    REFUSES(SDCZ(magma_slarfb_gpu, magma_dlarfb_gpu, magma_clarfb_gpu, magma_zlarfb_gpu), legal,
            faults, OPTIONS, MagmaForward, MagmaColumnwise, i[2], i[3], i[4], x.d, i[5], x.d, i[6],
            x.d, i[7], x.d, i[8], queue);
}

TEST_SDCZ(least_squares_refusals) {
    const Arrays<T> x;
    const Integers legal = {MagmaNoTrans, 8, 4, 3, 8, 8, 4000};
    const std::vector<Fault> faults = {{0, 0, 1}, {1, -1, 2}, {2, -1, 3}, {3, -1, 4},
                                       {4, 7, 6}, {5, 7, 8},  {6, 7, 10}};
    REFUSES(SDCZ(magma_sgels, magma_dgels, magma_cgels, magma_zgels), legal, faults,
            magma_trans_t(i[0]), i[1], i[2], i[3], x.h, i[4], x.h, i[5], x.work, i[6], info);
    for (const auto gels :
         {SDCZ(magma_sgels_gpu, magma_dgels_gpu, magma_cgels_gpu, magma_zgels_gpu),
          SDCZ(magma_sgels3_gpu, magma_dgels3_gpu, magma_cgels3_gpu, magma_zgels3_gpu)})
        REFUSES(gels, legal, faults, magma_trans_t(i[0]), i[1], i[2], i[3], x.d, i[4], x.d, i[5],
                x.work, i[6], info);
    const auto of_geqrs = [](int lddb, int lwork) {
        return std::vector<Fault>{{1, -1, 1}, {2, -1, 2},   {2, 9, 2},    {3, -1, 3},
                                  {4, 7, 5},  {5, 7, lddb}, {6, 7, lwork}};
    };
    REFUSES(SDCZ(magma_sgeqrs_gpu, magma_dgeqrs_gpu, magma_cgeqrs_gpu, magma_zgeqrs_gpu), legal,
            of_geqrs(9, 11), i[1], i[2], i[3], x.d, i[4], x.h, x.d, x.d, i[5], x.work, i[6], info);
    REFUSES(SDCZ(magma_sgeqrs3_gpu, magma_dgeqrs3_gpu, magma_cgeqrs3_gpu, magma_zgeqrs3_gpu), legal,
            of_geqrs(8, 10), i[1], i[2], i[3], x.d, i[4], x.h, x.d, x.d, i[5], x.work, i[6], info);
}

TEST_IN_CHILD(qr_without_device_memory, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("MAGMA has no limit on its workspace");
    if (quick()) skip("the matrices must exceed a MiB");
    const int n = 400;
    auto a = Matrix<double>::random(n, n), tau = Matrix<double>::random(n, 1),
         tall = Matrix<double>::random(140000, 2);
    DeviceMatrix<double> da(a), dc(Matrix<double>::random(n, 2000));
    std::vector<double> work(100000);
    const auto runs_out = [](const auto& call) {
        int info = 0;
        CHECK(refused("out of device memory", [&] { call(&info); }));
        CHECK_EQ(info, MAGMA_ERR_DEVICE_ALLOC);
        CHECK(contains(magmars_describe(), "\"workspace_bytes\":0"));
    };
    runs_out([&](int* info) {
        magma_dgeqrf(tall.rows, 2, tall.data(), tall.ld, tau.data(), work.data(), 64, info);
    });
    runs_out([&](int* info) { magma_dorgqr2(n, n, n, a.data(), a.ld, tau.data(), info); });
    runs_out([&](int* info) {
        magma_dormqr2_gpu(MagmaLeft, MagmaTrans, n, 2000, n, da, da.ld, tau.data(), dc, dc.ld,
                          a.data(), a.ld, info);
    });
    runs_out([&](int* info) {
        magma_dgels(MagmaNoTrans, n, n, 1, a.data(), a.ld, tau.data(), tau.ld, work.data(), 100000,
                    info);
    });
    runs_out([&](int* info) {
        magma_dgels_gpu(MagmaNoTrans, n - 1, n, 1, da, da.ld, dc, dc.ld, work.data(), 100000, info);
    });
}
