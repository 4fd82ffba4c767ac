#include "batched_cholesky/problem.hpp"

namespace {

template <class T>
struct Routines {
    static inline const auto potrf = SDCZ(magma_spotrf_batched, magma_dpotrf_batched,
                                          magma_cpotrf_batched, magma_zpotrf_batched);
    static inline const auto variable = SDCZ(magma_spotrf_vbatched, magma_dpotrf_vbatched,
                                             magma_cpotrf_vbatched, magma_zpotrf_vbatched);
    static inline const auto unchecked =
        SDCZ(magma_spotrf_vbatched_max_nocheck, magma_dpotrf_vbatched_max_nocheck,
             magma_cpotrf_vbatched_max_nocheck, magma_zpotrf_vbatched_max_nocheck);
    static inline const auto potrs = SDCZ(magma_spotrs_batched, magma_dpotrs_batched,
                                          magma_cpotrs_batched, magma_zpotrs_batched);
    static inline const auto posv =
        SDCZ(magma_sposv_batched, magma_dposv_batched, magma_cposv_batched, magma_zposv_batched);

    static const char* name(Job job) {
        const char* names[] = {potrf.name, variable.name, unchecked.name, potrs.name, posv.name};
        return names[int(job)];
    }

    static int enter(Job job, const Call& c) {
        T **a = reinterpret_cast<T**>(c.a), **b = reinterpret_cast<T**>(c.b);
        switch (job) {
            case Job::potrf:
                return potrf(c.uplo, c.n, a, c.lda, c.infos, c.count, c.queue);
            case Job::potrf_vbatched:
                return variable(c.uplo, c.orders, a, c.ldas, c.infos, c.count, c.queue);
            case Job::potrf_vbatched_max_nocheck:
                return unchecked(c.uplo, c.orders, a, c.ldas, c.infos, c.count, c.n, c.queue);
            case Job::potrs:
                return potrs(c.uplo, c.n, c.nrhs, a, c.lda, b, c.ldb, c.count, c.queue);
            default:
                return posv(c.uplo, c.n, c.nrhs, a, c.lda, b, c.ldb, c.infos, c.count, c.queue);
        }
    }
};

}  // namespace

template <class T>
const Doors& doors() {
    static const Doors all{sizeof(T), sizeof(Real<T>), Routines<T>::enter, Routines<T>::name};
    return all;
}

template const Doors& doors<float>();
template const Doors& doors<double>();
template const Doors& doors<magmaFloatComplex>();
template const Doors& doors<magmaDoubleComplex>();
