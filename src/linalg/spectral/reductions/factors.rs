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

    /// Q from the columns of `a` if the form is QR, and Pᴴ from its rows if it is LQ.
    fn of_bidiagonal(form: Form, a: Matrix<'a, T>, tau: Vector<'a, T>) -> Self {
        let (order, other) = form.storage.op().shape(a.shape());
        if (a.rows() >= a.cols()) == (form == Form::QR) {
            Self { form, vectors: a, tau: tau.segment(..other), span: 0..order }
        } else {
            Self::shifted(form, a, 0..order, tau)
        }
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

/// LAPACK's unmbr for Q, whose order is the number of rows of `a`.
pub fn apply_bidiagonal_q<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    tau_q: Vector<T>,
    side: Side,
    op: Op,
    c: Matrix<T>,
) -> Result<()> {
    Embedded::of_bidiagonal(Form::QR, a, tau_q).apply(queue, side, op, c)
}

/// LAPACK's unmbr for P, whose order is the number of columns of `a`.
pub fn apply_bidiagonal_p<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    tau_p: Vector<T>,
    side: Side,
    op: Op,
    c: Matrix<T>,
) -> Result<()> {
    let op = if op == Op::None { Op::Adjoint } else { Op::None };
    Embedded::of_bidiagonal(Form::LQ, a, tau_p).apply(queue, side, op, c)
}

/// LAPACK's unmhr.
pub fn apply_hessenberg_q<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    active: Range<usize>,
    tau: Vector<T>,
    side: Side,
    op: Op,
    c: Matrix<T>,
) -> Result<()> {
    Embedded::shifted(Form::QR, a, active, tau).apply(queue, side, op, c)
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

/// LAPACK's ungbr: the first columns of Q if the form is QR, or the first rows of Pᴴ if it is LQ,
/// replace `a`. The reduced matrix had `other` columns, or for Pᴴ as many rows.
pub fn bidiagonal_factor<T: Scalar>(
    queue: &Queue,
    form: Form,
    other: usize,
    a: Matrix<T>,
    tau: Vector<T>,
) -> Result<()> {
    let order = form.storage.op().shape(a.shape()).0;
    if other < order || (other == order && form == Form::QR) {
        return form.generate_q(queue, a, tau.segment(..other));
    }
    Embedded::shifted(form, a, 0..order, tau).generate(queue, a)
}
