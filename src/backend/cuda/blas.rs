//! BLAS through cuBLAS's 64-bit interface.

use super::Cuda;
use crate::backend::library::call;
use crate::backend::{Blas, Lane};
use crate::base::{Matrix, Op, Result, Scalar, Vector};
use cudarc::cublas::sys::{self, cublasOperation_t};

/// Calls the function for `T`, with the lane's handle as its first argument. The four differ only
/// in what their pointers point to.
macro_rules! cublas {
    ($cuda:expr, $lane:expr, $names:tt($($argument:expr),* $(,)?)) => {{
        let loan = $cuda.cublas.borrow($lane)?;
        // SAFETY: the views are valid on the device, and scalars are read before the call returns.
        unsafe { call!($cuda.cublas, $names[T::PRECISION](loan.raw(), $($argument),*)) }
    }};
}

/// A host scalar, aligned as `cuDoubleComplex` must be.
#[repr(C, align(16))]
struct Aligned<T>(T);

impl<T> Aligned<T> {
    fn ptr<U>(&self) -> *const U {
        (&raw const self.0).cast()
    }
}

fn operation(op: Op) -> cublasOperation_t {
    match op {
        Op::None => cublasOperation_t::CUBLAS_OP_N,
        Op::Transpose => cublasOperation_t::CUBLAS_OP_T,
        Op::Adjoint => cublasOperation_t::CUBLAS_OP_C,
    }
}

impl<T: Scalar> Blas<T> for Cuda {
    fn dot(&self, lane: Lane, x: Vector<T>, y: Vector<T>) -> Result<T> {
        let mut result = Aligned(T::zero());
        cublas!(
            self,
            lane,
            [cublasSdot_v2_64, cublasDdot_v2_64, cublasCdotu_v2_64, cublasZdotu_v2_64](
                x.len() as _,
                x.ptr() as _,
                x.inc() as _,
                y.ptr() as _,
                y.inc() as _,
                (&raw mut result.0).cast(),
            )
        )?;
        Ok(result.0)
    }

    fn gemv(
        &self,
        lane: Lane,
        op: Op,
        alpha: T,
        a: Matrix<T>,
        x: Vector<T>,
        beta: T,
        y: Vector<T>,
    ) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasSgemv_v2_64, cublasDgemv_v2_64, cublasCgemv_v2_64, cublasZgemv_v2_64](
                operation(op),
                a.rows() as _,
                a.cols() as _,
                Aligned(alpha).ptr(),
                a.ptr() as _,
                a.ld() as _,
                x.ptr() as _,
                x.inc() as _,
                Aligned(beta).ptr(),
                y.ptr() as _,
                y.inc() as _,
            )
        )
    }

    fn gemm(
        &self,
        lane: Lane,
        alpha: T,
        (op_a, a): (Op, Matrix<T>),
        (op_b, b): (Op, Matrix<T>),
        beta: T,
        c: Matrix<T>,
    ) -> Result<()> {
        let (_, k) = op_a.shape(a.shape());
        cublas!(
            self,
            lane,
            [cublasSgemm_v2_64, cublasDgemm_v2_64, cublasCgemm_v2_64, cublasZgemm_v2_64](
                operation(op_a),
                operation(op_b),
                c.rows() as _,
                c.cols() as _,
                k as _,
                Aligned(alpha).ptr(),
                a.ptr() as _,
                a.ld() as _,
                b.ptr() as _,
                b.ld() as _,
                Aligned(beta).ptr(),
                c.ptr() as _,
                c.ld() as _,
            )
        )
    }

    fn geam(
        &self,
        lane: Lane,
        alpha: T,
        (op_a, a): (Op, Matrix<T>),
        beta: T,
        (op_b, b): (Op, Matrix<T>),
        c: Matrix<T>,
    ) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasSgeam_64, cublasDgeam_64, cublasCgeam_64, cublasZgeam_64](
                operation(op_a),
                operation(op_b),
                c.rows() as _,
                c.cols() as _,
                Aligned(alpha).ptr(),
                a.ptr() as _,
                a.ld() as _,
                Aligned(beta).ptr(),
                b.ptr() as _,
                b.ld() as _,
                c.ptr() as _,
                c.ld() as _,
            )
        )
    }
}
