//! A back end's arithmetic.

use super::Handle;
use crate::base::{Matrix, Op, Result, Scalar, Vector};

/// Where arithmetic is enqueued.
#[derive(Clone, Copy)]
pub struct Lane {
    pub stream: Handle,
    pub blas: Handle,
    /// Whether `blas` is known to be set to `stream`, which saves asking.
    pub is_bound: bool,
}

/// BLAS, with its meaning: where a scalar factor is 0, what it multiplies is not read.
/// No output is empty, and no output overlaps an input unless the method allows it.
pub trait Blas<T: Scalar> {
    /// `xᵀ y`. Waits for the result.
    fn dot(&self, lane: Lane, x: Vector<T>, y: Vector<T>) -> Result<T>;

    /// `y = alpha op(a) x + beta y`.
    fn gemv(
        &self,
        lane: Lane,
        op: Op,
        alpha: T,
        a: Matrix<T>,
        x: Vector<T>,
        beta: T,
        y: Vector<T>,
    ) -> Result<()>;

    /// `c = alpha op(a) op(b) + beta c`, where `alpha` and the inner dimension are not 0.
    fn gemm(
        &self,
        lane: Lane,
        alpha: T,
        a: (Op, Matrix<T>),
        b: (Op, Matrix<T>),
        beta: T,
        c: Matrix<T>,
    ) -> Result<()>;

    /// `c = alpha op(a) + beta op(b)`. An input that is not transposed may be `c` itself.
    fn geam(
        &self,
        lane: Lane,
        alpha: T,
        a: (Op, Matrix<T>),
        beta: T,
        b: (Op, Matrix<T>),
        c: Matrix<T>,
    ) -> Result<()>;
}
