//! Applying and forming the unitary factors of the reductions. `a` is the whole reduced matrix, and
//! each product is `c = op(factor) c` or `c op(factor)`, where a transpose means the adjoint.

use crate::base::{Matrix, Op, Part, Result, Scalar, Side, Uplo, Vector};
use crate::linalg::elements;
use crate::linalg::householder::{Form, Reflectors};
use crate::runtime::Queue;
use std::ops::Range;

/// A factor that is the identity but for a block, which is the product of some reflectors.
struct Embedded<'a, T> {
    form: Form,
    vectors: Matrix<'a, T>,
    tau: Vector<'a, T>,
    /// The block's rows and columns.
    span: Range<usize>,
}

impl<'a, T: Scalar> Embedded<'a, T> {
    /// From reflectors that start one entry off the diagonal of the `active` block.
    fn shifted(form: Form, a: Matrix<'a, T>, active: Range<usize>, tau: Vector<'a, T>) -> Self {
        let count = active.len().saturating_sub(1);
        let (early, late) = (active.start..active.start + count, active.end - count..active.end);
        let tau = if count == 0 { tau.segment(..0) } else { tau.segment(early.clone()) };
        let (vectors, span) = match form {
            Form::QR => (a.block(late.clone(), early), late),
            Form::LQ => (a.block(early, late.clone()), late),
            _ => (a.block(early.clone(), late), early),
        };
        Self { form, vectors, tau, span }
    }

    fn of_bidiagonal(factor: BidiagonalFactor, a: Matrix<'a, T>, tau: Vector<'a, T>) -> Self {
        let BidiagonalFactor { form, order, other } = factor;
        if factor.is_shifted() {
            return Self::shifted(form, a, 0..order, tau);
        }
        Self { form, vectors: a, tau: tau.segment(..other), span: 0..order }
    }

    fn apply(self, queue: &Queue, side: Side, op: Op, c: Matrix<T>) -> Result<()> {
        let c = if side == Side::Left { c.block(self.span, ..) } else { c.block(.., self.span) };
        Reflectors::new(self.form, self.vectors, self.tau).apply(queue, side, op, c)
    }

    /// `q` is square, and may hold the reflectors.
    fn generate(self, queue: &Queue, q: Matrix<T>) -> Result<()> {
        let block = queue.padded_workspace(self.vectors.shape())?;
        elements::copy(queue, Part::Full, self.vectors, block.matrix())?;
        self.form.generate_q(queue, block.matrix(), self.tau)?;
        elements::fill(queue, Part::Full, T::zero(), T::one(), q)?;
        elements::copy(queue, Part::Full, block.matrix(), q.block(self.span.clone(), self.span))
    }
}

/// LAPACK's unmtr.
pub fn apply_tridiagonal_q<T: Scalar>(
    queue: &Queue,
    uplo: Uplo,
    a: Matrix<T>,
    tau: Vector<T>,
    side: Side,
    op: Op,
    c: Matrix<T>,
) -> Result<()> {
    let form = if uplo == Uplo::Lower { Form::QR } else { Form::QL };
    Embedded::shifted(form, a, 0..a.order(), tau).apply(queue, side, op, c)
}

/// Q or P of a reduction to bidiagonal form.
#[derive(Clone, Copy)]
pub struct BidiagonalFactor {
    /// QR for Q, whose reflectors are in the columns, and LQ for P.
    pub form: Form,
    pub order: usize,
    /// The other size of the reduced matrix.
    pub other: usize,
}

impl BidiagonalFactor {
    fn is_shifted(self) -> bool {
        self.other > self.order || (self.other == self.order && self.form == Form::LQ)
    }

    /// The number of its reflectors.
    pub fn count(self) -> usize {
        if self.is_shifted() { self.order.saturating_sub(1) } else { self.other }
    }

    /// LAPACK's unmbr. `a` need only reach as far as the reflectors.
    pub fn apply<T: Scalar>(
        self,
        queue: &Queue,
        a: Matrix<T>,
        tau: Vector<T>,
        side: Side,
        op: Op,
        c: Matrix<T>,
    ) -> Result<()> {
        // The LQ form stands for Pᴴ.
        let op = if (op == Op::None) == (self.form == Form::QR) { Op::None } else { Op::Adjoint };
        Embedded::of_bidiagonal(self, a, tau).apply(queue, side, op, c)
    }

    /// LAPACK's ungbr: the first columns of Q, or the first rows of Pᴴ, replace `a`.
    pub fn generate<T: Scalar>(self, queue: &Queue, a: Matrix<T>, tau: Vector<T>) -> Result<()> {
        if self.is_shifted() {
            return Embedded::of_bidiagonal(self, a, tau).generate(queue, a);
        }
        self.form.generate_q(queue, a, tau.segment(..self.other))
    }
}

pub fn apply_bidiagonal_q<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    tau_q: Vector<T>,
    side: Side,
    op: Op,
    c: Matrix<T>,
) -> Result<()> {
    BidiagonalFactor { form: Form::QR, order: a.rows(), other: a.cols() }
        .apply(queue, a, tau_q, side, op, c)
}

pub fn apply_bidiagonal_p<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    tau_p: Vector<T>,
    side: Side,
    op: Op,
    c: Matrix<T>,
) -> Result<()> {
    BidiagonalFactor { form: Form::LQ, order: a.cols(), other: a.rows() }
        .apply(queue, a, tau_p, side, op, c)
}

/// LAPACK's unghr: Q replaces `a`.
pub fn hessenberg_q<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    active: Range<usize>,
    tau: Vector<T>,
) -> Result<()> {
    Embedded::shifted(Form::QR, a, active, tau).generate(queue, a)
}
