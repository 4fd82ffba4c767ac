// The routines for T.
#pragma once

#include "harness/harness.hpp"

#define GETRF_BATCHED \
    SDCZ(magma_sgetrf_batched, magma_dgetrf_batched, magma_cgetrf_batched, magma_zgetrf_batched)
#define GETRF_NOPIV_BATCHED                                                                  \
    SDCZ(magma_sgetrf_nopiv_batched, magma_dgetrf_nopiv_batched, magma_cgetrf_nopiv_batched, \
         magma_zgetrf_nopiv_batched)
#define GETRF_VBATCHED \
    SDCZ(magma_sgetrf_vbatched, magma_dgetrf_vbatched, magma_cgetrf_vbatched, magma_zgetrf_vbatched)
#define GETRF_VBATCHED_MAX                                                     \
    SDCZ(magma_sgetrf_vbatched_max_nocheck, magma_dgetrf_vbatched_max_nocheck, \
         magma_cgetrf_vbatched_max_nocheck, magma_zgetrf_vbatched_max_nocheck)
#define GETRF_VBATCHED_WORK                                                              \
    SDCZ(magma_sgetrf_vbatched_max_nocheck_work, magma_dgetrf_vbatched_max_nocheck_work, \
         magma_cgetrf_vbatched_max_nocheck_work, magma_zgetrf_vbatched_max_nocheck_work)
#define GETRF_NOPIV_VBATCHED                                                                    \
    SDCZ(magma_sgetrf_nopiv_vbatched, magma_dgetrf_nopiv_vbatched, magma_cgetrf_nopiv_vbatched, \
         magma_zgetrf_nopiv_vbatched)
#define GETRF_NOPIV_EXPERT                                                       \
    SDCZ(magma_sgetrf_nopiv_expert_vbatched, magma_dgetrf_nopiv_expert_vbatched, \
         magma_cgetrf_nopiv_expert_vbatched, magma_zgetrf_nopiv_expert_vbatched)
#define GETRS_BATCHED \
    SDCZ(magma_sgetrs_batched, magma_dgetrs_batched, magma_cgetrs_batched, magma_zgetrs_batched)
#define GETRS_NOPIV_BATCHED                                                                  \
    SDCZ(magma_sgetrs_nopiv_batched, magma_dgetrs_nopiv_batched, magma_cgetrs_nopiv_batched, \
         magma_zgetrs_nopiv_batched)
#define GESV_BATCHED \
    SDCZ(magma_sgesv_batched, magma_dgesv_batched, magma_cgesv_batched, magma_zgesv_batched)
#define GESV_NOPIV_BATCHED                                                                \
    SDCZ(magma_sgesv_nopiv_batched, magma_dgesv_nopiv_batched, magma_cgesv_nopiv_batched, \
         magma_zgesv_nopiv_batched)
#define GESV_RBT_BATCHED                                                            \
    SDCZ(magma_sgesv_rbt_batched, magma_dgesv_rbt_batched, magma_cgesv_rbt_batched, \
         magma_zgesv_rbt_batched)
#define GETRI_BATCHED                                                      \
    SDCZ(magma_sgetri_outofplace_batched, magma_dgetri_outofplace_batched, \
         magma_cgetri_outofplace_batched, magma_zgetri_outofplace_batched)
#define LASWP_BATCHED                                                    \
    SDCZ(magma_slaswp_rowserial_batched, magma_dlaswp_rowserial_batched, \
         magma_claswp_rowserial_batched, magma_zlaswp_rowserial_batched)
