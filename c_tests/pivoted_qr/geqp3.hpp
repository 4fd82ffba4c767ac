// Every door to geqp3, with one signature for real and complex matrices.
#pragma once

#include "pivoted_qr/checks.hpp"

template <class T>
struct Geqp3 {
    static auto host() { return SDCZ(magma_sgeqp3, magma_dgeqp3, magma_cgeqp3, magma_zgeqp3); }
    static auto gpu() {
        return SDCZ(magma_sgeqp3_gpu, magma_dgeqp3_gpu, magma_cgeqp3_gpu, magma_zgeqp3_gpu);
    }
    static auto expert() {
        return SDCZ(magma_sgeqp3_expert_gpu_work, magma_dgeqp3_expert_gpu_work,
                    magma_cgeqp3_expert_gpu_work, magma_zgeqp3_expert_gpu_work);
    }

    // Calls host() or gpu(), and gives the info that it both returns and sets.
    template <class Function>
    static int call(Function function, int m, int n, T* a, int ld, int* jpvt, T* tau, T* work,
                    int lwork) {
        int info = 77, status;
        if constexpr (is_complex<T>) {
            std::vector<Real<T>> rwork(n > 0 ? 2 * n : 0);
            status = function(m, n, a, ld, jpvt, tau, work, lwork, rwork.data(), &info);
        } else {
            status = function(m, n, a, ld, jpvt, tau, work, lwork, &info);
        }
        CHECK_EQ(status, info);
        return info;
    }

    static int documented_lwork(int m, int n) {
        const auto block_size = SDCZ(magma_get_sgeqp3_nb, magma_get_dgeqp3_nb, magma_get_cgeqp3_nb,
                                     magma_get_zgeqp3_nb);
        return (n + 1) * block_size(m, n) + (is_complex<T> ? 0 : 2 * n);
    }

    // As JAX finds it.
    static int queried_lwork(int m, int n) {
        int host_bytes = -1, device_bytes = -1, info = 77;
        expert()(m, n, nullptr, m, nullptr, nullptr, nullptr, &host_bytes, nullptr, &device_bytes,
                 &info, nullptr);
        CHECK(info == 0 && host_bytes == 0 && device_bytes > 0);
        return device_bytes / int(sizeof(T));
    }
};
