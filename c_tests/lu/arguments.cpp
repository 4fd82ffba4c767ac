// Illegal arguments.
#include "expert.hpp"

namespace {

// Legal arguments, of which each check spoils one.
struct Arguments {
    int m = 4, n = 4, nrhs = 2, lda = 7, ldb = 7, nb = 32, recnb = 32, lwork = 256;
    int trans = MagmaNoTrans, mode = MagmaHybrid, refine = MagmaTrue;
};

struct Fault {
    int Arguments::*member;
    int value, position;
};

using A = Arguments;

void check_faults(const char* routine, std::initializer_list<Fault> faults,
                  Callback<const Arguments&, int*> call) {
    for (const Fault& fault : faults) {
        NOTE("%s, argument %d", routine, fault.position);
        Arguments arguments;
        arguments.*fault.member = fault.value;
        int info = 0;
        CHECK_ILLEGAL(routine, fault.position, call(arguments, &info), info);
    }
}

// The arguments after the faults are the routine's own, in terms of `it` and `info`.
#define CHECK_FAULTS(routine, faults, ...) \
    check_faults(routine.name, faults,     \
                 [&](const Arguments& it, int* info) { routine(__VA_ARGS__); })

template <class T>
struct Arrays {
    Arrays() {
        for (int i = 0; i < 4; ++i) pivots(i, 0) = i + 1;
        expert.host_bytes = expert.device_bytes = 1 << 20;
    }
    Matrix<T> host_a = Matrix<T>::random(4, 4), host_b = Matrix<T>::random(4, 2);
    Pivots pivots{4, 1};
    const DeviceMatrix<T> da{host_a}, db{host_b};
    T *a = host_a.data(), *b = host_b.data();
    int* ipiv = pivots.data();
    Expert expert;
};

}  // namespace

TEST_SDCZ(illegal_arguments_of_getrf) {
    Arrays<T> x;
    Expert& e = x.expert;
    const Fault m{&A::m, -1, 1}, n{&A::n, -1, 2}, lda{&A::lda, 3, 4};
    const Fault mode{&A::mode, 0, 7}, nb{&A::nb, 0, 8}, recnb{&A::recnb, 0, 9};
    const auto sizes = {m, n, lda}, tuned = {m, n, lda, mode, nb},
               all = {m, n, lda, mode, nb, recnb};
    CHECK_FAULTS(GETRF, sizes, it.m, it.n, x.a, it.lda, x.ipiv, info);
    CHECK_FAULTS(GETRF_M, sizes, 1, it.m, it.n, x.a, it.lda, x.ipiv, info);
    CHECK_FAULTS(GETRF_NOPIV, sizes, it.m, it.n, x.a, it.lda, info);
    CHECK_FAULTS(GETRF_NOPIV_GPU, sizes, it.m, it.n, x.da, it.lda, info);
    CHECK_FAULTS(GETF2_GPU, sizes, it.m, it.n, x.da, it.lda, x.ipiv, e.first, info);
    CHECK_FAULTS(GETRF_EXPERT_GPU_WORK, all, it.m, it.n, x.da, it.lda, x.ipiv, info,
                 magma_mode_t(it.mode), it.nb, it.recnb, nullptr, &e.host_bytes, nullptr,
                 &e.device_bytes, e.events, e.queues);
    const auto distributed = {Fault{&A::m, -1, 2}, Fault{&A::n, -1, 3}, Fault{&A::lda, 3, 5}};
    T* shares[] = {x.da};
    CHECK_FAULTS(GETRF_MGPU, distributed, 1, it.m, it.n, shares, it.lda, x.ipiv, info);
    // MAGMA sizes its workspace from these before it checks them.
    if (on_peer()) return;
    CHECK_FAULTS(GETRF_GPU, sizes, it.m, it.n, x.da, it.lda, x.ipiv, info);
    CHECK_FAULTS(GETRF_NATIVE, sizes, it.m, it.n, x.da, it.lda, x.ipiv, info);
    CHECK_FAULTS(GETRF_GPU_EXPERT, tuned, it.m, it.n, x.da, it.lda, x.ipiv, info, it.nb,
                 magma_mode_t(it.mode));
}

TEST_SDCZ(illegal_arguments_of_the_solves) {
    Arrays<T> x;
    Expert& e = x.expert;
    const auto ldb = [](int position) { return Fault{&A::ldb, 3, position}; };
    {
        const Fault n{&A::n, -1, 1}, nrhs{&A::nrhs, -1, 2}, lda{&A::lda, 3, 4};
        const auto pivoted = {n, nrhs, lda, ldb(7)}, unpivoted = {n, nrhs, lda, ldb(6)};
        CHECK_FAULTS(GESV, pivoted, it.n, it.nrhs, x.a, it.lda, x.ipiv, x.b, it.ldb, info);
        CHECK_FAULTS(GESV_GPU, pivoted, it.n, it.nrhs, x.da, it.lda, x.ipiv, x.db, it.ldb, info);
        CHECK_FAULTS(GESV_NOPIV_GPU, unpivoted, it.n, it.nrhs, x.da, it.lda, x.db, it.ldb, info);
    }
    const Fault trans{&A::trans, 0, 1}, n{&A::n, -1, 2}, nrhs{&A::nrhs, -1, 3}, lda{&A::lda, 3, 5};
    const auto pivoted = {trans, n, nrhs, lda, ldb(8)}, unpivoted = {trans, n, nrhs, lda, ldb(7)};
    const auto randomized = {Fault{&A::refine, 2, 1}, n, nrhs, lda, ldb(7)};
    CHECK_FAULTS(GETRS_GPU, pivoted, magma_trans_t(it.trans), it.n, it.nrhs, x.da, it.lda, x.ipiv,
                 x.db, it.ldb, info);
    CHECK_FAULTS(GETRS_NOPIV_GPU, unpivoted, magma_trans_t(it.trans), it.n, it.nrhs, x.da, it.lda,
                 x.db, it.ldb, info);
    CHECK_FAULTS(GETRS_EXPERT_GPU_WORK, pivoted, magma_trans_t(it.trans), it.n, it.nrhs, x.da,
                 it.lda, x.ipiv, x.db, it.ldb, info, MagmaHybrid, nullptr, &e.host_bytes, nullptr,
                 &e.device_bytes, e.first);
    CHECK_FAULTS(GESV_RBT, randomized, magma_bool_t(it.refine), it.n, it.nrhs, x.a, it.lda, x.b,
                 it.ldb, info);
}

TEST_SDCZ(illegal_arguments_of_getri) {
    Arrays<T> x;
    Expert& e = x.expert;
    const Fault n{&A::n, -1, 1}, lda{&A::lda, 3, 3}, lwork{&A::lwork, 255, 6};
    const auto sizes = {n, lda}, all = {n, lda, lwork};
    CHECK_FAULTS(GETRI_GPU, all, it.n, x.da, it.lda, x.ipiv, nullptr, it.lwork, info);
    CHECK_FAULTS(GETRI_EXPERT_GPU_WORK, sizes, it.n, x.da, it.lda, x.ipiv, info, MagmaNative,
                 nullptr, &e.host_bytes, nullptr, &e.device_bytes, e.queues);
}

TEST(illegal_arguments_that_magma_lets_through) {
    ours_only("MAGMA faults");
    Arrays<double> x;
    Expert& e = x.expert;
    double* shares[] = {x.da};
    int info = 0;
    CHECK_ILLEGAL("magma_dgetrf_gpu", 3, magma_dgetrf_gpu(4, 4, nullptr, 7, x.ipiv, &info));
    CHECK_ILLEGAL("magma_dgetrf_gpu", 5, magma_dgetrf_gpu(4, 4, x.da, 7, nullptr, &info));
    CHECK_ILLEGAL("magma_dgesv", 6, magma_dgesv(4, 2, x.a, 7, x.ipiv, nullptr, 7, &info));
    CHECK_ILLEGAL("magma_dgetrf_mgpu", 1, magma_dgetrf_mgpu(0, 4, 4, shares, 7, x.ipiv, &info));
    CHECK_ILLEGAL("magma_dgetrs_expert_gpu_work", 10,
                  magma_dgetrs_expert_gpu_work(MagmaNoTrans, 4, 2, x.da, 7, x.ipiv, x.db, 7, &info,
                                               magma_mode_t(0), nullptr, &e.host_bytes, nullptr,
                                               &e.device_bytes, e.first));
    for (int pivot : {0, 5}) {
        x.ipiv[2] = pivot;
        CHECK_ILLEGAL("magma_dgetrs_gpu", 6,
                      magma_dgetrs_gpu(MagmaNoTrans, 4, 2, x.da, 7, x.ipiv, x.db, 7, &info));
        CHECK_ILLEGAL("magma_dgetri_gpu", 4,
                      magma_dgetri_gpu(4, x.da, 7, x.ipiv, nullptr, 256, &info));
    }
}
