// One way to call gesvd and gesdd in any precision, and the verdict on what they give.
#pragma once

#include <tuple>

#include "harness/harness.hpp"
#include "harness/spectra.hpp"

// gesdd has only the first job.
struct Arguments {
    magma_vec_t jobu, jobvt;
    int m, n;
    void* a;
    int lda;
    void *s, *u;
    int ldu;
    void* vt;
    int ldvt;
    void* work;
    int lwork;
};

struct Driver {
    const char* name;
    bool is_gesdd;
    size_t element_size, real_size;
    int (*call)(const Arguments&, void* rwork, int* iwork);

    // Gives info.
    int operator()(const Arguments& arguments) const;
    HostArray matrix(int rows, int cols) const;
    HostArray with_spectrum(Spectrum spectrum, int rows, int cols) const;
    HostArray reals(int count) const;
};

template <class T, auto routine, bool is_gesdd>
int door(const Arguments& it, [[maybe_unused]] void* rwork, [[maybe_unused]] int* iwork) {
    int info = -999;
    const auto call = [&](auto... last) {
        const auto with_jobs = [&](auto... jobs) {
            return routine(jobs..., it.m, it.n, static_cast<T*>(it.a), it.lda,
                           static_cast<Real<T>*>(it.s), static_cast<T*>(it.u), it.ldu,
                           static_cast<T*>(it.vt), it.ldvt, static_cast<T*>(it.work), it.lwork,
                           last..., &info);
        };
        if constexpr (is_gesdd) return with_jobs(it.jobu);
        else return with_jobs(it.jobu, it.jobvt);
    };
    const auto with_iwork = [&](auto... real_work) {
        if constexpr (is_gesdd) return call(real_work..., iwork);
        else return call(real_work...);
    };
    int returned;
    if constexpr (is_complex<T>) returned = with_iwork(static_cast<Real<T>*>(rwork));
    else returned = with_iwork();
    CHECK_EQ(returned, info);
    return info;
}

template <class T>
Driver gesvd() {
    constexpr auto routine = std::get<2 * is_complex<T> + !is_single<T>>(
        std::make_tuple(magma_sgesvd, magma_dgesvd, magma_cgesvd, magma_zgesvd));
    return {SDCZ(magma_sgesvd, magma_dgesvd, magma_cgesvd, magma_zgesvd).name, false, sizeof(T),
            sizeof(Real<T>), door<T, routine, false>};
}

template <class T>
Driver gesdd() {
    constexpr auto routine = std::get<2 * is_complex<T> + !is_single<T>>(
        std::make_tuple(magma_sgesdd, magma_dgesdd, magma_cgesdd, magma_zgesdd));
    return {SDCZ(magma_sgesdd, magma_dgesdd, magma_cgesdd, magma_zgesdd).name, true, sizeof(T),
            sizeof(Real<T>), door<T, routine, true>};
}

// The arrays of one call. Those that the jobs do not use are passed as NULL.
struct Call {
    Call(const Driver& driver, const HostArray& input, magma_vec_t jobu, magma_vec_t jobvt);
    Call(const Call&) = delete;

    // Gives info.
    int run() { return driver(arguments); }
    void set_workspace(int entries);
    // Checks the values, the vectors and the surroundings of every array.
    void check() const;

    const Driver driver;
    const HostArray input;
    // The jobs as gesvd would take them.
    magma_vec_t left, right;
    HostArray a, s, u, vt, work;
    const HostArray blank_s, blank_u, blank_vt;
    Arguments arguments;
};

void check_svd(const Driver& driver, const HostArray& a, magma_vec_t jobu = MagmaSomeVec,
               magma_vec_t jobvt = MagmaSomeVec);
