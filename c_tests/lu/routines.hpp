// Each routine of the family, for the precision T.
#pragma once

#include "harness/precision.hpp"

#define GETRF \
    SDCZ(magma_sgetrf, magma_dgetrf, \
         magma_cgetrf, magma_zgetrf)
#define GETRF_M \
    SDCZ(magma_sgetrf_m, magma_dgetrf_m, \
         magma_cgetrf_m, magma_zgetrf_m)
#define GETRF_MGPU \
    SDCZ(magma_sgetrf_mgpu, magma_dgetrf_mgpu, \
         magma_cgetrf_mgpu, magma_zgetrf_mgpu)
#define GETRF_GPU \
    SDCZ(magma_sgetrf_gpu, magma_dgetrf_gpu, \
         magma_cgetrf_gpu, magma_zgetrf_gpu)
#define GETRF_NATIVE \
    SDCZ(magma_sgetrf_native, magma_dgetrf_native, \
         magma_cgetrf_native, magma_zgetrf_native)
#define GETRF_GPU_EXPERT \
    SDCZ(magma_sgetrf_gpu_expert, magma_dgetrf_gpu_expert, \
         magma_cgetrf_gpu_expert, magma_zgetrf_gpu_expert)
#define GETRF_EXPERT_GPU_WORK \
    SDCZ(magma_sgetrf_expert_gpu_work, magma_dgetrf_expert_gpu_work, \
         magma_cgetrf_expert_gpu_work, magma_zgetrf_expert_gpu_work)
#define GETF2_GPU \
    SDCZ(magma_sgetf2_gpu, magma_dgetf2_gpu, \
         magma_cgetf2_gpu, magma_zgetf2_gpu)
#define GETRF_NOPIV \
    SDCZ(magma_sgetrf_nopiv, magma_dgetrf_nopiv, \
         magma_cgetrf_nopiv, magma_zgetrf_nopiv)
#define GETRF_NOPIV_GPU \
    SDCZ(magma_sgetrf_nopiv_gpu, magma_dgetrf_nopiv_gpu, \
         magma_cgetrf_nopiv_gpu, magma_zgetrf_nopiv_gpu)
#define GETRS_GPU \
    SDCZ(magma_sgetrs_gpu, magma_dgetrs_gpu, \
         magma_cgetrs_gpu, magma_zgetrs_gpu)
#define GETRS_EXPERT_GPU_WORK \
    SDCZ(magma_sgetrs_expert_gpu_work, magma_dgetrs_expert_gpu_work, \
         magma_cgetrs_expert_gpu_work, magma_zgetrs_expert_gpu_work)
#define GETRS_NOPIV_GPU \
    SDCZ(magma_sgetrs_nopiv_gpu, magma_dgetrs_nopiv_gpu, \
         magma_cgetrs_nopiv_gpu, magma_zgetrs_nopiv_gpu)
#define GESV \
    SDCZ(magma_sgesv, magma_dgesv, \
         magma_cgesv, magma_zgesv)
#define GESV_GPU \
    SDCZ(magma_sgesv_gpu, magma_dgesv_gpu, \
         magma_cgesv_gpu, magma_zgesv_gpu)
#define GESV_NOPIV_GPU \
    SDCZ(magma_sgesv_nopiv_gpu, magma_dgesv_nopiv_gpu, \
         magma_cgesv_nopiv_gpu, magma_zgesv_nopiv_gpu)
#define GESV_RBT \
    SDCZ(magma_sgesv_rbt, magma_dgesv_rbt, \
         magma_cgesv_rbt, magma_zgesv_rbt)
#define GETRI_GPU \
    SDCZ(magma_sgetri_gpu, magma_dgetri_gpu, \
         magma_cgetri_gpu, magma_zgetri_gpu)
#define GETRI_EXPERT_GPU_WORK \
    SDCZ(magma_sgetri_expert_gpu_work, magma_dgetri_expert_gpu_work, \
         magma_cgetri_expert_gpu_work, magma_zgetri_expert_gpu_work)
