//! MAGMA's own form of a QR factorization. Every block of reflectors but the last has its T stored,
//! and its ones and zeros written out in place of R's diagonal block, which is stored too.

use super::{factor, first_zero_on_diagonal};
use crate::base::{Diag, Matrix, Op, Part, Result, Scalar, Side, Triangular, Uplo, Vector};
use crate::linalg::householder::{Form, Reflectors, Workbench, groups};
use crate::linalg::{blas, elements};
use crate::runtime::Queue;

/// Several stored T are diagonal blocks of one larger T, of about this order.
const WIDE_BLOCK: usize = 128;

#[derive(Clone, Copy)]
pub struct Split<'a, T> {
    a: Matrix<'a, T>,
    /// Square blocks side by side, as in `r`.
    t: Matrix<'a, T>,
    r: Matrix<'a, T>,
    /// Whether `r` holds the inverse of each block that has one.
    is_inverted: bool,
}

impl<'a, T: Scalar> Split<'a, T> {
    /// The columns of `a` whose blocks are stored.
    fn split_columns(a: Matrix<T>, block: usize) -> usize {
        if block > 1 { a.rows().min(a.cols()).saturating_sub(1) / block * block } else { 0 }
    }

    /// How many entries of `dT` are used.
    pub fn stored_entries(a: Matrix<T>, block: usize) -> usize {
        match Self::split_columns(a, block) {
            0 => 0,
            split => (a.rows().min(a.cols()) + split) * block,
        }
    }

    pub fn new(a: Matrix<'a, T>, stored: Vector<'a, T>, block: usize, is_inverted: bool) -> Self {
        let shape = (block, Self::split_columns(a, block));
        let r = stored.segment(stored.len() - shape.0 * shape.1..).as_matrix(shape);
        Self { a, t: stored.as_matrix(shape), r, is_inverted }
    }

    pub fn factor(self, queue: &Queue, tau: Vector<T>) -> Result<()> {
        let Self { a, t, r, is_inverted } = self;
        let (block, split) = t.shape();
        let bench =
            Workbench::with_width(queue, split.min(block.max(WIDE_BLOCK / block * block)), 0)?;
        factor(queue, Form::QR, a, tau)?;
        for wide in groups(split, bench.width()) {
            let panel = a.block(wide.start.., wide.clone());
            let product =
                bench.block(Reflectors::new(Form::QR, panel, tau.segment(wide.clone())))?;
            for own in groups(wide.len(), block) {
                let place = t.block(.., wide.clone()).block(.., own.clone());
                elements::copy(queue, Part::Full, product.t.block(own.clone(), own), place)?;
            }
        }
        queue.unless(split == 0, |kernels, lane| kernels.split_triangles(lane, is_inverted, a, r))
    }

    /// Least squares for a matrix that is not wide. Returns the first zero on R's diagonal, in
    /// which case `b` is left alone.
    pub fn solve(self, queue: &Queue, tau: Vector<T>, b: Matrix<T>) -> Result<Option<usize>> {
        let ((block, split), a, one) = (self.r.shape(), self.a, T::one());
        let last = a.block(split..a.cols(), split..);
        let stored = queue.download(self.r)?;
        let zero = (0..split).find(|j| stored[j % block + j * block].is_zero());
        let zero = zero.or(first_zero_on_diagonal(queue, last)?.map(|index| split + index));
        if zero.is_some() {
            return Ok(zero);
        }
        Reflectors::new(Form::QR, a, tau).apply(queue, Side::Left, Op::Adjoint, b)?;
        for rows in groups(split, block).chain(std::iter::once(split..a.cols())).rev() {
            let (x, is_stored) = (b.block(rows.clone(), ..), rows.start < split);
            let triangle = if is_stored { self.r.block(.., rows.clone()) } else { last };
            let divide = if is_stored && self.is_inverted { blas::trmm } else { blas::trsm };
            divide(
                queue,
                Side::Left,
                one,
                Triangular::new(Uplo::Upper, Op::None, Diag::NonUnit, triangle),
                x,
            )?;
            let (coupling, above) =
                (a.block(..rows.start, rows.clone()), b.block(..rows.start, ..));
            blas::gemm(queue, -one, (Op::None, coupling), (Op::None, x), one, above)?;
        }
        Ok(None)
    }
}
