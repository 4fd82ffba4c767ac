// Matrices that do not fit on the device, and matrices that are spread over several.
#include <algorithm>

#include "cholesky/problem.hpp"

namespace {

Verdict holds_no_workspace() { return contains(magmars_describe(), "\"workspace_bytes\":0"); }

// Each matrix is larger than the limit of 1 MiB.
void check_out_of_core(const std::vector<Door>& all, int n) {
    for (const Door& door : all) {
        if (door.place != Place::host || door.form != Form::cholesky || !door.factors()) continue;
        for (magma_uplo_t uplo : both_triangles) {
            Problem problem(door, uplo, n, uplo == MagmaLower ? 1 : sized(230, 2));
            problem.run();
            problem.set(n - 20, n - 20, -1);
            if (!quick()) problem.run(n - 19);
        }
    }
}

template <class T>
void check_distributed(int devices, int n, int failure) {
    const auto potrf =
        SDCZ(magma_spotrf_mgpu, magma_dpotrf_mgpu, magma_cpotrf_mgpu, magma_zpotrf_mgpu);
    const int nb = SDCZ(magma_get_spotrf_nb, magma_get_dpotrf_nb, magma_get_cpotrf_nb,
                        magma_get_zpotrf_nb)(n);
    Door door = doors<T>().front();
    door.name = potrf.name;
    door.place = Place::host;
    for (magma_uplo_t uplo : both_triangles) {
        const bool by_rows = uplo == MagmaLower;
        const int share = (n + nb * devices - 1) / (nb * devices) * nb, ld = by_rows ? share : n;
        Problem problem(door, uplo, n);
        if (failure > 0) problem.set(failure - 1, failure - 1, -1);
        problem.run_with(failure, [&](Call& call) {
            std::vector<T*> shares(devices);
            const auto on_device = [&](int device, auto work) {
                magma_setdevice(device);
                work(shares[device]);
                magma_setdevice(0);
            };
            const auto move_blocks = [&](bool is_upload) {
                for (int start = 0; start < n; start += nb) {
                    const int width = std::min(nb, n - start), local = start / nb / devices * nb;
                    const int rows = by_rows ? width : n, cols = by_rows ? n : width;
                    T* host = static_cast<T*>(call.a) + (by_rows ? start : start * call.lda);
                    on_device(start / nb % devices, [&](T* first) {
                        T* block = first + (by_rows ? local : local * ld);
                        const Queue queue;
                        if (is_upload)
                            magma_setmatrix(rows, cols, sizeof(T), host, call.lda, block, ld,
                                            queue);
                        else
                            magma_getmatrix(rows, cols, sizeof(T), block, ld, host, call.lda,
                                            queue);
                    });
                }
            };
            for (int device = 0; device < devices && device * nb < n; ++device) {
                on_device(device, [&](T*& first) {
                    magma_malloc(reinterpret_cast<void**>(&first), sizeof(T) * share * n);
                });
            }
            move_blocks(true);
            potrf(devices, uplo, n, shares.data(), ld, &call.info);
            move_blocks(false);
            for (int device = 0; device < devices; ++device)
                on_device(device, [](T* first) { magma_free(first); });
        });
    }
}

}  // namespace

TEST_IN_CHILD(a_host_matrix_need_not_fit, "MAGMARS_WORKSPACE_LIMIT=1") {
    ours_only("the limit is our own");
    check_out_of_core(doors<magmaDoubleComplex>(), 260);
    if (!quick()) {
        check_out_of_core(doors<float>(), 530);
        check_out_of_core(doors<double>(), 370);
        check_out_of_core(doors<magmaFloatComplex>(), 370);
    }
    CHECK(holds_no_workspace());
}

TEST_IN_CHILD(a_lack_of_memory_changes_nothing, "MAGMARS_WORKSPACE_LIMIT=0") {
    ours_only("the limit is our own");
    for (const Door& door : doors<double>()) {
        // These need no workspace on some back end.
        const bool is_frugal =
            door.job == Job::solve || (door.factors() && door.form == Form::cholesky &&
                                       door.place == Place::device && on_cpu());
        if (is_frugal) continue;
        Problem(door, MagmaUpper, 40).lend([&](Call& call) {
            CHECK(refused("out of device memory", [&] { door.enter(call); }));
            CHECK_EQ(call.info, MAGMA_ERR_DEVICE_ALLOC);
        });
    }
    CHECK(holds_no_workspace());
}

TEST_IN_CHILD(a_matrix_on_several_devices, cpu_backend, "MAGMARS_CPU_DEVICES=3") {
    ours_only("the devices are our own");
    check_distributed<double>(3, 130, 0);
    if (quick()) return;
    check_distributed<double>(3, 530, 0);
    check_distributed<double>(2, 530, 400);
    check_distributed<float>(2, 530, 0);
    check_distributed<magmaFloatComplex>(3, 530, 0);
    check_distributed<magmaDoubleComplex>(2, 530, 0);
}
