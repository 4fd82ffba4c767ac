// The routines for T.
#pragma once

#include "checks.hpp"

namespace reductions {

template <class T>
struct Api {
    static inline const auto hetrd = SDCZ(magma_ssytrd, magma_dsytrd, magma_chetrd, magma_zhetrd);
    static inline const auto hetrd_gpu =
        SDCZ(magma_ssytrd_gpu, magma_dsytrd_gpu, magma_chetrd_gpu, magma_zhetrd_gpu);
    static inline const auto hetrd2_gpu =
        SDCZ(magma_ssytrd2_gpu, magma_dsytrd2_gpu, magma_chetrd2_gpu, magma_zhetrd2_gpu);
    static inline const auto unmtr = SDCZ(magma_sormtr, magma_dormtr, magma_cunmtr, magma_zunmtr);
    static inline const auto unmtr_m =
        SDCZ(magma_sormtr_m, magma_dormtr_m, magma_cunmtr_m, magma_zunmtr_m);
    static inline const auto unmtr_gpu =
        SDCZ(magma_sormtr_gpu, magma_dormtr_gpu, magma_cunmtr_gpu, magma_zunmtr_gpu);
    static inline const auto gebrd = SDCZ(magma_sgebrd, magma_dgebrd, magma_cgebrd, magma_zgebrd);
    static inline const auto ungbr = SDCZ(magma_sorgbr, magma_dorgbr, magma_cungbr, magma_zungbr);
    static inline const auto unmbr = SDCZ(magma_sormbr, magma_dormbr, magma_cunmbr, magma_zunmbr);
    static inline const auto gehrd = SDCZ(magma_sgehrd, magma_dgehrd, magma_cgehrd, magma_zgehrd);
    static inline const auto gehrd2 =
        SDCZ(magma_sgehrd2, magma_dgehrd2, magma_cgehrd2, magma_zgehrd2);
    static inline const auto gehrd_m =
        SDCZ(magma_sgehrd_m, magma_dgehrd_m, magma_cgehrd_m, magma_zgehrd_m);
    static inline const auto unghr = SDCZ(magma_sorghr, magma_dorghr, magma_cunghr, magma_zunghr);
    static inline const auto unghr_m =
        SDCZ(magma_sorghr_m, magma_dorghr_m, magma_cunghr_m, magma_zunghr_m);
    static inline const auto ungqr_2stage_gpu =
        SDCZ(magma_sorgqr_2stage_gpu, magma_dorgqr_2stage_gpu, magma_cungqr_2stage_gpu,
             magma_zungqr_2stage_gpu);
    static inline const auto hetrd_nb =
        SDCZ(magma_get_ssytrd_nb, magma_get_dsytrd_nb, magma_get_chetrd_nb, magma_get_zhetrd_nb);
    static inline const auto gebrd_nb =
        SDCZ(magma_get_sgebrd_nb, magma_get_dgebrd_nb, magma_get_cgebrd_nb, magma_get_zgebrd_nb);
    static inline const auto gehrd_nb =
        SDCZ(magma_get_sgehrd_nb, magma_get_dgehrd_nb, magma_get_cgehrd_nb, magma_get_zgehrd_nb);
};

// A value that no routine gives.
constexpr int unset_info = 99;

}  // namespace reductions

// The call, which names `info`, must give 0 there and as its value.
#define CHECK_SUCCEEDS(...)                \
    do {                                   \
        int info = reductions::unset_info; \
        CHECK_EQ((__VA_ARGS__), 0);        \
        CHECK_EQ(info, 0);                 \
    } while (false)
