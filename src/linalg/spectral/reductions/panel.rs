//! The steps that the portable reductions share. Scalars stay on the device, so nothing waits.

use crate::base::{Matrix, Op, Part, Result, Scalar, Vector};
use crate::linalg::{blas, elements, householder};
use crate::runtime::{Queue, Workspace};

/// The columns that are reduced before the rest of the matrix is updated.
pub const WIDTH: usize = 32;

/// The update `left rightᴴ`, which is still to be subtracted from a matrix.
pub type Deferred<'a, T> = (Matrix<'a, T>, Matrix<'a, T>);

pub struct Panel<'q, T> {
    queue: &'q Queue,
    /// The latest reflector's tau v, and a short intermediate product.
    scratch: Workspace<'q, T>,
}

impl<'q, T: Scalar> Panel<'q, T> {
    /// For reflectors of at most this order.
    pub fn new(queue: &'q Queue, order: usize) -> Result<Self> {
        Ok(Self { queue, scratch: queue.workspace((order.max(2 * WIDTH), 2))? })
    }

    /// Makes the reflector that clears `line` but for its entry `kept`, the first or the last. Its
    /// vector goes into `v`, with the 1. Returns tau v, which lasts until the next reflector.
    pub fn reflect(
        &self,
        line: Vector<T>,
        kept: usize,
        tau: Vector<T>,
        v: Vector<T>,
    ) -> Result<Vector<'_, T>> {
        let (queue, one) = (self.queue, T::one());
        let cleared = if kept == 0 { line.segment(1..) } else { line.segment(..kept) };
        householder::make_reflector(queue, line.segment(kept..=kept), cleared, tau)?;
        blas::copy(queue, line, v)?;
        elements::fill(queue, Part::Full, one, one, v.segment(kept..=kept).as_column())?;
        let weighted = self.scratch.vector().segment(..v.len());
        blas::gemv(queue, Op::None, one, v.as_column(), tau, T::zero(), weighted).map(|()| weighted)
    }

    /// `c -= left rightᴴ`.
    pub fn subtract(&self, (left, right): Deferred<T>, c: Matrix<T>) -> Result<()> {
        blas::gemm(self.queue, -T::one(), (Op::None, left), (Op::Adjoint, right), T::one(), c)
    }

    /// `y -= factor left rightᴴ x`, where `y` may be `x`.
    pub fn subtract_product(
        &self,
        factor: T,
        (left, right): Deferred<T>,
        x: Vector<T>,
        y: Vector<T>,
    ) -> Result<()> {
        let inner = self.scratch.matrix().column(1).segment(..right.cols());
        blas::gemv(self.queue, Op::Adjoint, T::one(), right, x, T::zero(), inner)?;
        blas::gemv(self.queue, Op::None, -factor, left, inner, T::one(), y)
    }
}
