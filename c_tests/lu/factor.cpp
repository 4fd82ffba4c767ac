// Every door to the factorization, on ordinary matrices.
#include <memory>

#include "expert.hpp"

using Shapes = std::vector<std::pair<int, int>>;

static Shapes few_shapes() {
    return {{0, 0}, {0, 3}, {3, 0}, {1, 1}, {sized(150, 35), sized(131, 34)}, {9, sized(140, 12)}};
}

static Shapes many_shapes() {
    Shapes shapes = few_shapes();
    shapes.insert(shapes.end(), {{1, 7}, {7, 1}, {5, 5}, {33, 33}});
    if (quick()) return shapes;
    for (int n : {2, 3, 4, 8, 9, 31, 32, 63, 64, 65, 128, 129, 255, 256, 257})
        shapes.push_back({n, n});
    shapes.insert(shapes.end(), {{400, 289}, {270, 390}, {17000, 5}, {3, 5000}});
    return shapes;
}

template <class T, class Factor>
static void check_shapes(const Shapes& shapes, const Factor& factor) {
    for (auto [m, n] : shapes) check_factoring(Matrix<T>::random(m, n), true, factor);
}

// `call` is called as call(m, n, da, ldda, pivots, info).
template <class T, class Call>
static void check_device_door(const Call& call, bool is_native = false) {
    // MAGMA's native code faults on a wide matrix, and fails on other ragged ones.
    if (is_native && std::is_same_v<T, float>) ours_only("MAGMA's native sgetrf is inaccurate");
    const Shapes shapes = is_native && on_peer() ? Shapes{{0, 0}, {128, 128}} : few_shapes();
    check_shapes<T>(shapes, [&](Matrix<T>& a, int* pivots) {
        return on_device(a, [&](const DeviceMatrix<T>& da) {
            int info = -999;
            return status(call(a.rows, a.cols, da, da.ld, pivots, &info), info);
        });
    });
}

TEST_SDCZ(getrf_gpu_shapes) {
    check_shapes<T>(many_shapes(), factor_on_device<T>);
    check_factoring(Matrix<T>::random(32, 32, 0), true, factor_on_device<T>);
}

TEST_SDCZ(getrf_on_the_host) {
    check_shapes<T>(few_shapes(), factor_on_host<T>);
    check_shapes<T>(few_shapes(), [](Matrix<T>& a, int* pivots) {
        int info = -999;
        return status(GETRF_M(1, a.rows, a.cols, a.data(), a.ld, pivots, &info), info);
    });
}

TEST_SDCZ(getrf_without_pivoting) {
    for (auto [m, n] : many_shapes()) {
        // MAGMA writes below a wide matrix of several blocks.
        if (m >= n || !on_peer()) check_factoring(dominant<T>(m, n), false, factor_on_device<T>);
    }
    for (auto [m, n] : few_shapes()) check_factoring(dominant<T>(m, n), false, factor_on_host<T>);
}

TEST_SDCZ(getrf_native) { check_device_door<T>(GETRF_NATIVE, true); }

TEST_SDCZ(getf2_gpu) {
    const Queue queue;
    check_device_door<T>([&](int m, int n, T* da, int ldda, int* pivots, int* info) {
        return GETF2_GPU(m, n, da, ldda, pivots, queue, info);
    });
}

TEST_SDCZ(getrf_expert) {
    for (magma_mode_t mode : {MagmaHybrid, MagmaNative}) {
        check_device_door<T>([&](int m, int n, T* da, int ldda, int* pivots, int* info) {
            return GETRF_GPU_EXPERT(m, n, da, ldda, pivots, info, 32, mode);
        }, mode == MagmaNative);
        check_device_door<T>(
            [&](int m, int n, T* da, int ldda, int* pivots, int* info) {
                return with_workspace([&](Expert& it) {
                    return GETRF_EXPERT_GPU_WORK(m, n, it.is_query ? nullptr : da, ldda, pivots,
                                                 info, mode, 32, 32, it.host, &it.host_bytes,
                                                 it.device, &it.device_bytes, it.events, it.queues);
                });
            },
            mode == MagmaNative);
    }
}

TEST(getrf_over_a_thousand) {
    if (quick()) skip("too slow");
    check_factoring(Matrix<double>::random(1100, 1031), true, factor_on_device<double>);
    using Complex = magmaFloatComplex;
    check_factoring(Matrix<Complex>::random(1025, 1070), true, factor_on_host<Complex>);
}

template <class T>
static int factor_distributed(int devices, Matrix<T>& a, int* pivots) {
    auto block_size =
        SDCZ(magma_get_sgetrf_nb, magma_get_dgetrf_nb, magma_get_cgetrf_nb, magma_get_zgetrf_nb);
    const int block = block_size(a.rows, a.cols);
    std::vector<int> widths(devices);
    for (int j = 0; j < a.cols; ++j) ++widths[j / block % devices];
    std::vector<Matrix<T>> shares;
    for (int width : widths) shares.emplace_back(a.rows, width);
    const auto for_each_entry = [&](void (*visit)(T& whole, T& share)) {
        for (int j = 0; j < a.cols; ++j) {
            const int local = j / block / devices * block + j % block;
            for (int i = 0; i < a.rows; ++i) visit(a(i, j), shares[j / block % devices](i, local));
        }
    };
    for_each_entry([](T& whole, T& share) { share = whole; });
    std::vector<std::unique_ptr<DeviceMatrix<T>>> uploaded;
    std::vector<T*> pointers;
    for (int device = 0; device < devices; ++device) {
        magma_setdevice(device);
        pointers.push_back(*uploaded.emplace_back(new DeviceMatrix<T>(shares[device])));
    }
    int info = -999;
    status(GETRF_MGPU(devices, a.rows, a.cols, pointers.data(), shares[0].ld, pivots, &info), info);
    for (int device = 0; device < devices; ++device) shares[device] = uploaded[device]->download();
    for_each_entry([](T& whole, T& share) { whole = share; });
    return info;
}

template <class T>
static void check_distributed(int devices) {
    check_shapes<T>(few_shapes(), [&](Matrix<T>& a, int* pivots) {
        return factor_distributed(devices, a, pivots);
    });
}

TEST_SDCZ(getrf_mgpu_on_one_device) { check_distributed<T>(1); }

TEST(getrf_mgpu_on_several_devices) {
    ours_only("the devices are the CPU back end's");
    CHECK(run_child("several_devices", {cpu_backend, "MAGMARS_CPU_DEVICES=3"}).exited());
}

CHILD(several_devices) {
    check_distributed<float>(2);
    check_distributed<double>(3);
    check_distributed<magmaFloatComplex>(3);
    check_distributed<magmaDoubleComplex>(2);
}

TEST(getrf_and_gesv_in_eight_threads) {
    in_threads(8, [](int thread) {
        const int n = sized(250 + 3 * thread, 20);
        check_factoring(Matrix<double>::random(n, n), true, factor_on_device<double>);
        check_gesv<float>(n, 2);
    });
}

TEST(getrf_shares_its_work_among_threads) {
    ours_only("the threads are the CPU back end's");
    if (quick()) skip("too slow");
    CHECK(run_child("many_threads", {cpu_backend, "MAGMARS_NUM_THREADS=7"}).exited());
}

CHILD(many_threads) {
    auto a = Matrix<double>::random(530, 500);
    check_factoring(a, true, factor_on_host<double>);
    for (int i = 0; i < a.rows; ++i) a(i, 300) = a(i, 420) = 0;
    check_factoring(a, true, factor_on_host<double>, 301);
    check_factoring(dominant<float>(400, 450), false, factor_on_host<float>);
}
