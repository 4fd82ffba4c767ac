#include "cholesky/doors.hpp"

namespace {

// The workspaces and queues of a _work routine, in the sizes that it asks for.
struct Resources {
    // `routine` takes the matrices' pointers from its Call.
    template <class Routine>
    int query_and_run(Call& c, const Routine& routine) {
        Call query{MagmaLower, MagmaNonUnit, c.n > 0 ? c.n : 1, 1, nullptr, c.lda, nullptr, c.ldb};
        CHECK_EQ(routine(query), 0);
        REQUIRE(query.info == 0 && host_bytes >= 0 && device_bytes >= 0);
        const Pinned<char> pinned(host_bytes + 1);
        const DeviceMemory<char> memory(device_bytes + 1);
        host = pinned.handle;
        device = memory.handle;
        const int status = routine(c);
        for (magma_queue_t queue : queues) magma_queue_sync(queue);
        return status;
    }

    Queue first, second;
    magma_queue_t queues[2] = {first, second};
    void *host = nullptr, *device = nullptr;
    int host_bytes = -1, device_bytes = -1;
};

template <class T, class F>
int on_matrix(F f, Call& c) {
    return f(c.uplo, c.n, static_cast<T*>(c.a), c.lda, &c.info);
}

template <class T, class F>
int on_system(F f, Call& c) {
    return f(c.uplo, c.n, c.nrhs, static_cast<T*>(c.a), c.lda, static_cast<T*>(c.b), c.ldb,
             &c.info);
}

template <class T, class F>
int on_triangle(F f, Call& c) {
    return f(c.uplo, c.diag, c.n, static_cast<T*>(c.a), c.lda, &c.info);
}

template <class T, class F>
int with_block_size(F f, Call& c) {
    return f(c.uplo, c.n, static_cast<T*>(c.a), c.lda, &c.info, 64, MagmaHybrid);
}

template <class T, class F>
int with_queue(F f, Call& c) {
    return f(c.uplo, c.n, static_cast<T*>(c.a), c.lda, Queue(), &c.info);
}

template <class T, class F>
int with_device_count(F f, Call& c) {
    return f(1, c.uplo, c.n, static_cast<T*>(c.a), c.lda, &c.info);
}

template <class T, class F>
int as_one_share(F f, Call& c) {
    T* shares[] = {static_cast<T*>(c.a)};
    return f(1, c.uplo, c.n, shares, c.lda, &c.info);
}

template <class T, class F>
int factor_with_work(F f, Call& call) {
    Resources r;
    const Event first, second;
    magma_event_t events[] = {first, second};
    return r.query_and_run(call, [&](Call& c) {
        return f(c.uplo, c.n, static_cast<T*>(c.a), c.lda, &c.info, MagmaHybrid, 64, 32, r.host,
                 &r.host_bytes, r.device, &r.device_bytes, events, r.queues);
    });
}

template <class T, class F>
int solve_with_work(F f, Call& call) {
    Resources r;
    return r.query_and_run(call, [&](Call& c) {
        return f(c.uplo, c.n, c.nrhs, static_cast<T*>(c.a), c.lda, static_cast<T*>(c.b), c.ldb,
                 &c.info, r.host, &r.host_bytes, r.device, &r.device_bytes, r.first);
    });
}

template <class T, class F>
int invert_with_work(F f, Call& call) {
    Resources r;
    return r.query_and_run(call, [&](Call& c) {
        return f(c.uplo, c.diag, c.n, static_cast<T*>(c.a), c.lda, &c.info, r.host, &r.host_bytes,
                 r.device, &r.device_bytes, r.queues);
    });
}

}  // namespace

#define ADD(job, form, place, is_main, adapter, ...)                                           \
    all.push_back({__VA_ARGS__.name, sizeof(T), sizeof(Real<T>), Job::job, Form::form,         \
                   Place::place, is_main,                                                      \
                   [](Call& c) { return adapter<T>(__VA_ARGS__.function, c); }})

template <class T>
std::vector<Door> doors() {
    std::vector<Door> all;
    ADD(factor, cholesky, device, true, on_matrix,
        SDCZ(magma_spotrf_gpu, magma_dpotrf_gpu, magma_cpotrf_gpu, magma_zpotrf_gpu));
    ADD(factor, cholesky, device, false, on_matrix,
        SDCZ(magma_spotrf_native, magma_dpotrf_native, magma_cpotrf_native, magma_zpotrf_native));
    ADD(factor, cholesky, device, false, with_block_size,
        SDCZ(magma_spotrf_expert_gpu, magma_dpotrf_expert_gpu, magma_cpotrf_expert_gpu,
             magma_zpotrf_expert_gpu));
    ADD(factor, cholesky, device, false, factor_with_work,
        SDCZ(magma_spotrf_expert_gpu_work, magma_dpotrf_expert_gpu_work,
             magma_cpotrf_expert_gpu_work, magma_zpotrf_expert_gpu_work));
    ADD(factor, cholesky, device, false, with_queue,
        SDCZ(magma_spotf2_gpu, magma_dpotf2_gpu, magma_cpotf2_gpu, magma_zpotf2_gpu));
    ADD(factor, cholesky, host, true, on_matrix,
        SDCZ(magma_spotrf, magma_dpotrf, magma_cpotrf, magma_zpotrf));
    ADD(factor, cholesky, host, false, with_device_count,
        SDCZ(magma_spotrf_m, magma_dpotrf_m, magma_cpotrf_m, magma_zpotrf_m));
    ADD(factor, cholesky, device, false, as_one_share,
        SDCZ(magma_spotrf_mgpu, magma_dpotrf_mgpu, magma_cpotrf_mgpu, magma_zpotrf_mgpu));
    ADD(solve, cholesky, device, true, on_system,
        SDCZ(magma_spotrs_gpu, magma_dpotrs_gpu, magma_cpotrs_gpu, magma_zpotrs_gpu));
    ADD(solve, cholesky, device, false, solve_with_work,
        SDCZ(magma_spotrs_expert_gpu_work, magma_dpotrs_expert_gpu_work,
             magma_cpotrs_expert_gpu_work, magma_zpotrs_expert_gpu_work));
    ADD(factor_and_solve, cholesky, device, false, on_system,
        SDCZ(magma_sposv_gpu, magma_dposv_gpu, magma_cposv_gpu, magma_zposv_gpu));
    ADD(factor_and_solve, cholesky, host, true, on_system,
        SDCZ(magma_sposv, magma_dposv, magma_cposv, magma_zposv));
    ADD(invert_triangle, cholesky, device, true, on_triangle,
        SDCZ(magma_strtri_gpu, magma_dtrtri_gpu, magma_ctrtri_gpu, magma_ztrtri_gpu));
    ADD(invert_triangle, cholesky, host, false, on_triangle,
        SDCZ(magma_strtri, magma_dtrtri, magma_ctrtri, magma_ztrtri));
    ADD(invert_triangle, cholesky, device, false, invert_with_work,
        SDCZ(magma_strtri_expert_gpu_work, magma_dtrtri_expert_gpu_work,
             magma_ctrtri_expert_gpu_work, magma_ztrtri_expert_gpu_work));
    ADD(times_adjoint, cholesky, device, true, on_matrix,
        SDCZ(magma_slauum_gpu, magma_dlauum_gpu, magma_clauum_gpu, magma_zlauum_gpu));
    ADD(times_adjoint, cholesky, host, false, on_matrix,
        SDCZ(magma_slauum, magma_dlauum, magma_clauum, magma_zlauum));
    ADD(invert_product, cholesky, device, true, on_matrix,
        SDCZ(magma_spotri_gpu, magma_dpotri_gpu, magma_cpotri_gpu, magma_zpotri_gpu));
    ADD(invert_product, cholesky, host, false, on_matrix,
        SDCZ(magma_spotri, magma_dpotri, magma_cpotri, magma_zpotri));
    ADD(factor, hermitian_ldl, device, true, on_matrix,
        SDCZ(magma_ssytrf_nopiv_gpu, magma_dsytrf_nopiv_gpu, magma_chetrf_nopiv_gpu,
             magma_zhetrf_nopiv_gpu));
    ADD(solve, hermitian_ldl, device, true, on_system,
        SDCZ(magma_ssytrs_nopiv_gpu, magma_dsytrs_nopiv_gpu, magma_chetrs_nopiv_gpu,
             magma_zhetrs_nopiv_gpu));
    ADD(factor_and_solve, hermitian_ldl, device, false, on_system,
        SDCZ(magma_ssysv_nopiv_gpu, magma_dsysv_nopiv_gpu, magma_chesv_nopiv_gpu,
             magma_zhesv_nopiv_gpu));
    ADD(factor, hermitian_ldl, host, false, on_matrix,
        SDCZ(magma_ssytrf_nopiv, magma_dsytrf_nopiv, magma_chetrf_nopiv, magma_zhetrf_nopiv));
    if constexpr (is_complex<T>) {
        ADD(factor, symmetric_ldl, device, true, on_matrix,
            SD(magma_csytrf_nopiv_gpu, magma_zsytrf_nopiv_gpu));
        ADD(solve, symmetric_ldl, device, true, on_system,
            SD(magma_csytrs_nopiv_gpu, magma_zsytrs_nopiv_gpu));
        ADD(factor_and_solve, symmetric_ldl, device, false, on_system,
            SD(magma_csysv_nopiv_gpu, magma_zsysv_nopiv_gpu));
    }
    return all;
}

template std::vector<Door> doors<float>();
template std::vector<Door> doors<double>();
template std::vector<Door> doors<magmaFloatComplex>();
template std::vector<Door> doors<magmaDoubleComplex>();
