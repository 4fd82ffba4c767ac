//! Products in half precision on the GPU's tensor cores.

use super::Gpu;
use super::blas_handles::{Aligned, cublas, operation};
use crate::backend::{HalfBlas, HalfTarget, Lane};
use crate::base::{Half, Matrix, Op, Result};
use cudarc::cublas::sys::{self, cudaDataType::CUDA_R_16F, cudaDataType::CUDA_R_32F};

impl HalfBlas for Gpu {
    fn half_gemm(
        &self,
        lane: Lane,
        alpha: f32,
        (op_a, a): (Op, Matrix<Half>),
        (op_b, b): (Op, Matrix<Half>),
        beta: f32,
        c: HalfTarget,
    ) -> Result<()> {
        let ((m, k), (_, n)) = (op_a.shape(a.shape()), op_b.shape(b.shape()));
        let (first, ld, kind) = match c {
            HalfTarget::Half(c) => (c.ptr().cast(), c.ld(), CUDA_R_16F),
            HalfTarget::Single(c) => (c.ptr().cast(), c.ld(), CUDA_R_32F),
        };
        cublas!(
            self,
            lane,
            [cublasGemmEx_64][0](
                operation(op_a),
                operation(op_b),
                m as _,
                n as _,
                k as _,
                Aligned(alpha).ptr(),
                a.ptr() as _,
                CUDA_R_16F,
                a.ld() as _,
                b.ptr() as _,
                CUDA_R_16F,
                b.ld() as _,
                Aligned(beta).ptr(),
                first,
                kind,
                ld as _,
                sys::cublasComputeType_t::CUBLAS_COMPUTE_32F,
                sys::cublasGemmAlgo_t::CUBLAS_GEMM_DFALT
            )
        )
    }
}
