// Every batched product, called with the same Arguments.
#include "batched_products/problem.hpp"
#include "blas/operands.hpp"

namespace {

template <class T>
T** list(Pointers pointers) {
    return reinterpret_cast<T**>(pointers.list);
}

magma_trans_t trans(const Arguments& x, int index) { return magma_trans_t(x.options[index]); }
magma_uplo_t uplo(const Arguments& x, int index = 0) { return magma_uplo_t(x.options[index]); }

template <class T>
const char* gemm_strided(const Arguments& x, bool calls) {
    const auto routine = SDCZ(magmablas_sgemm_batched_strided, magmablas_dgemm_batched_strided,
                              magmablas_cgemm_batched_strided, magmablas_zgemm_batched_strided);
    if (calls)
        routine(trans(x, 0), trans(x, 1), x.m, x.n, x.k, narrow<T>(x.alpha),
                static_cast<T*>(x.a.first), x.lda, x.a.stride, static_cast<T*>(x.b.first), x.ldb,
                x.b.stride, narrow<T>(x.beta), static_cast<T*>(x.c.first), x.ldc, x.c.stride,
                x.count, x.queue);
    return routine.name;
}

template <class T>
const char* gemm(const Arguments& x, bool calls) {
    const auto call = [&](auto routine, auto... maxima) {
        if (calls)
            routine(trans(x, 0), trans(x, 1), x.m, x.n, x.k, narrow<T>(x.alpha), list<T>(x.a),
                    x.lda, list<T>(x.b), x.ldb, narrow<T>(x.beta), list<T>(x.c), x.ldc, x.count,
                    maxima..., x.queue);
        return routine.name;
    };
    switch (x.form) {
        case Form::alias:
            return call(SDCZ(magma_sgemm_batched, magma_dgemm_batched, magma_cgemm_batched,
                             magma_zgemm_batched));
        case Form::checked:
            return call(SDCZ(magmablas_sgemm_vbatched, magmablas_dgemm_vbatched,
                             magmablas_cgemm_vbatched, magmablas_zgemm_vbatched));
        case Form::unchecked:
            return call(SDCZ(magmablas_sgemm_vbatched_nocheck, magmablas_dgemm_vbatched_nocheck,
                             magmablas_cgemm_vbatched_nocheck, magmablas_zgemm_vbatched_nocheck));
        case Form::checked_max:
            return call(SDCZ(magmablas_sgemm_vbatched_max, magmablas_dgemm_vbatched_max,
                             magmablas_cgemm_vbatched_max, magmablas_zgemm_vbatched_max),
                        x.m, x.n, x.k);
        case Form::unchecked_max:
            return call(
                SDCZ(magmablas_sgemm_vbatched_max_nocheck, magmablas_dgemm_vbatched_max_nocheck,
                     magmablas_cgemm_vbatched_max_nocheck, magmablas_zgemm_vbatched_max_nocheck),
                x.m, x.n, x.k);
        case Form::strided:
            return gemm_strided<T>(x, calls);
        default:
            return call(SDCZ(magmablas_sgemm_batched, magmablas_dgemm_batched,
                             magmablas_cgemm_batched, magmablas_zgemm_batched));
    }
}

template <class T>
const char* hemm(const Arguments& x, bool calls) {
    const auto call = [&](auto routine, auto... maxima) {
        if (calls)
            routine(magma_side_t(x.options[0]), uplo(x, 1), x.m, x.n, narrow<T>(x.alpha),
                    list<T>(x.a), x.lda, list<T>(x.b), x.ldb, narrow<T>(x.beta), list<T>(x.c),
                    x.ldc, x.count, maxima..., x.queue);
        return routine.name;
    };
    switch (x.form) {
        case Form::checked:
            return call(SDCZ(magmablas_ssymm_vbatched, magmablas_dsymm_vbatched,
                             magmablas_chemm_vbatched, magmablas_zhemm_vbatched));
        case Form::unchecked:
            return call(SDCZ(magmablas_ssymm_vbatched_nocheck, magmablas_dsymm_vbatched_nocheck,
                             magmablas_chemm_vbatched_nocheck, magmablas_zhemm_vbatched_nocheck));
        case Form::checked_max:
            return call(SDCZ(magmablas_ssymm_vbatched_max, magmablas_dsymm_vbatched_max,
                             magmablas_chemm_vbatched_max, magmablas_zhemm_vbatched_max),
                        x.m, x.n);
        case Form::unchecked_max:
            return call(
                SDCZ(magmablas_ssymm_vbatched_max_nocheck, magmablas_dsymm_vbatched_max_nocheck,
                     magmablas_chemm_vbatched_max_nocheck, magmablas_zhemm_vbatched_max_nocheck),
                x.m, x.n);
        default:
            return call(SDCZ(magmablas_ssymm_batched, magmablas_dsymm_batched,
                             magmablas_chemm_batched, magmablas_zhemm_batched));
    }
}

template <class T>
const char* herk(const Arguments& x, bool calls) {
    const auto call = [&](auto routine, auto... maxima) {
        if (calls)
            routine(uplo(x), trans(x, 1), x.n, x.k, Real<T>(x.alpha.re), list<T>(x.a), x.lda,
                    Real<T>(x.beta.re), list<T>(x.c), x.ldc, x.count, maxima..., x.queue);
        return routine.name;
    };
    switch (x.form) {
        case Form::alias:
            return call(SDCZ(magma_ssyrk_batched, magma_dsyrk_batched, magma_cherk_batched,
                             magma_zherk_batched));
        case Form::checked:
            return call(SDCZ(magmablas_ssyrk_vbatched, magmablas_dsyrk_vbatched,
                             magmablas_cherk_vbatched, magmablas_zherk_vbatched));
        case Form::unchecked:
            return call(SDCZ(magmablas_ssyrk_vbatched_nocheck, magmablas_dsyrk_vbatched_nocheck,
                             magmablas_cherk_vbatched_nocheck, magmablas_zherk_vbatched_nocheck));
        case Form::checked_max:
            return call(SDCZ(magmablas_ssyrk_vbatched_max, magmablas_dsyrk_vbatched_max,
                             magmablas_cherk_vbatched_max, magmablas_zherk_vbatched_max),
                        x.n, x.k);
        case Form::unchecked_max:
            return call(
                SDCZ(magmablas_ssyrk_vbatched_max_nocheck, magmablas_dsyrk_vbatched_max_nocheck,
                     magmablas_cherk_vbatched_max_nocheck, magmablas_zherk_vbatched_max_nocheck),
                x.n, x.k);
        default:
            return call(SDCZ(magmablas_ssyrk_batched, magmablas_dsyrk_batched,
                             magmablas_cherk_batched, magmablas_zherk_batched));
    }
}

template <class T>
const char* her2k(const Arguments& x, bool calls) {
    const auto call = [&](auto routine, auto... maxima) {
        if (calls)
            routine(uplo(x), trans(x, 1), x.n, x.k, narrow<T>(x.alpha), list<T>(x.a), x.lda,
                    list<T>(x.b), x.ldb, Real<T>(x.beta.re), list<T>(x.c), x.ldc, x.count,
                    maxima..., x.queue);
        return routine.name;
    };
    switch (x.form) {
        case Form::checked:
            return call(SDCZ(magmablas_ssyr2k_vbatched, magmablas_dsyr2k_vbatched,
                             magmablas_cher2k_vbatched, magmablas_zher2k_vbatched));
        case Form::unchecked:
            return call(SDCZ(magmablas_ssyr2k_vbatched_nocheck, magmablas_dsyr2k_vbatched_nocheck,
                             magmablas_cher2k_vbatched_nocheck, magmablas_zher2k_vbatched_nocheck));
        case Form::checked_max:
            return call(SDCZ(magmablas_ssyr2k_vbatched_max, magmablas_dsyr2k_vbatched_max,
                             magmablas_cher2k_vbatched_max, magmablas_zher2k_vbatched_max),
                        x.n, x.k);
        case Form::unchecked_max:
            return call(
                SDCZ(magmablas_ssyr2k_vbatched_max_nocheck, magmablas_dsyr2k_vbatched_max_nocheck,
                     magmablas_cher2k_vbatched_max_nocheck, magmablas_zher2k_vbatched_max_nocheck),
                x.n, x.k);
        default:
            return call(SDCZ(magmablas_ssyr2k_batched, magmablas_dsyr2k_batched,
                             magmablas_cher2k_batched, magmablas_zher2k_batched));
    }
}

template <class T>
const char* syrk(const Arguments& x, bool calls) {
    const auto call = [&](auto routine, auto... maxima) {
        if (calls)
            routine(uplo(x), trans(x, 1), x.n, x.k, narrow<T>(x.alpha), list<T>(x.a), x.lda,
                    narrow<T>(x.beta), list<T>(x.c), x.ldc, x.count, maxima..., x.queue);
        return routine.name;
    };
    switch (x.form) {
        case Form::checked:
            return call(SD(magmablas_csyrk_vbatched, magmablas_zsyrk_vbatched));
        case Form::unchecked:
            return call(SD(magmablas_csyrk_vbatched_nocheck, magmablas_zsyrk_vbatched_nocheck));
        case Form::checked_max:
            return call(SD(magmablas_csyrk_vbatched_max, magmablas_zsyrk_vbatched_max), x.n, x.k);
        case Form::unchecked_max:
            return call(
                SD(magmablas_csyrk_vbatched_max_nocheck, magmablas_zsyrk_vbatched_max_nocheck), x.n,
                x.k);
        default:
            return call(SD(magmablas_csyrk_batched, magmablas_zsyrk_batched));
    }
}

template <class T>
const char* syr2k(const Arguments& x, bool calls) {
    const auto call = [&](auto routine, auto... maxima) {
        if (calls)
            routine(uplo(x), trans(x, 1), x.n, x.k, narrow<T>(x.alpha), list<T>(x.a), x.lda,
                    list<T>(x.b), x.ldb, narrow<T>(x.beta), list<T>(x.c), x.ldc, x.count, maxima...,
                    x.queue);
        return routine.name;
    };
    switch (x.form) {
        case Form::checked:
            return call(SD(magmablas_csyr2k_vbatched, magmablas_zsyr2k_vbatched));
        case Form::unchecked:
            return call(SD(magmablas_csyr2k_vbatched_nocheck, magmablas_zsyr2k_vbatched_nocheck));
        case Form::checked_max:
            return call(SD(magmablas_csyr2k_vbatched_max, magmablas_zsyr2k_vbatched_max), x.n, x.k);
        case Form::unchecked_max:
            return call(
                SD(magmablas_csyr2k_vbatched_max_nocheck, magmablas_zsyr2k_vbatched_max_nocheck),
                x.n, x.k);
        default:
            return call(SD(magmablas_csyr2k_batched, magmablas_zsyr2k_batched));
    }
}

template <class T>
const char* door(const Arguments& x, bool calls) {
    if constexpr (is_complex<T>) {
        if (x.family == Family::syrk) return syrk<T>(x, calls);
        if (x.family == Family::syr2k) return syr2k<T>(x, calls);
    }
    if (x.family == Family::gemm) return gemm<T>(x, calls);
    if (x.family == Family::hemm) return hemm<T>(x, calls);
    return x.family == Family::herk ? herk<T>(x, calls) : her2k<T>(x, calls);
}

}  // namespace

template <class T>
Precision precision() {
    return {sizeof(T), sizeof(Real<T>), door<T>};
}

template Precision precision<float>();
template Precision precision<double>();
template Precision precision<magmaFloatComplex>();
template Precision precision<magmaDoubleComplex>();
