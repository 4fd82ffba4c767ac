//! Products of Householder reflectors H = I - tau v vᴴ, stored as LAPACK stores them.

mod block;
mod product;

pub use block::{Block, Workbench};

use super::elements;
use crate::base::{Matrix, Op, Part, Result, Scalar, Vector};
use crate::runtime::Queue;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The product is H₁ H₂ …, and each vector begins with its 1.
    Forward,
    /// The product is … H₂ H₁, and each vector ends with its 1.
    Backward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Columns,
    /// A row holds vᴴ, and Q is the adjoint of the product.
    Rows,
}

impl Storage {
    /// What turns the stored matrix into the vectors as columns.
    pub fn op(self) -> Op {
        if self == Self::Columns { Op::None } else { Op::Adjoint }
    }

    /// Some entries of some vectors.
    fn block<T: Copy>(self, a: Matrix<T>, entries: Range<usize>, which: Range<usize>) -> Matrix<T> {
        if self == Self::Columns { a.block(entries, which) } else { a.block(which, entries) }
    }
}

/// Which of the four factorizations is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub direction: Direction,
    pub storage: Storage,
}

impl Form {
    pub const QR: Self = Self { direction: Direction::Forward, storage: Storage::Columns };
    pub const LQ: Self = Self { direction: Direction::Forward, storage: Storage::Rows };
    pub const QL: Self = Self { direction: Direction::Backward, storage: Storage::Columns };
    pub const RQ: Self = Self { direction: Direction::Backward, storage: Storage::Rows };

    /// Runs `work` on `a` and `tau` turned so that this form is QR, and turns them back.
    pub(super) fn as_qr<T: Scalar>(
        self,
        queue: &Queue,
        a: Matrix<T>,
        tau: Vector<T>,
        work: &dyn Fn(Matrix<T>) -> Result<()>,
    ) -> Result<()> {
        if self.storage == Storage::Rows {
            let adjoint = queue.padded_workspace((a.cols(), a.rows()))?;
            elements::transpose(queue, Part::Full, Op::Adjoint, a, adjoint.matrix())?;
            Self { storage: Storage::Columns, ..self }.as_qr(queue, adjoint.matrix(), tau, work)?;
            return elements::transpose(queue, Part::Full, Op::Adjoint, adjoint.matrix(), a);
        }
        if self.direction == Direction::Forward {
            return work(a);
        }
        let reverse = || {
            [a, tau.as_column()].into_iter().try_for_each(|it| {
                queue.unless(it.is_empty(), |kernels, lane| kernels.reverse_entries(lane, it))
            })
        };
        reverse()?;
        let outcome = work(a);
        reverse().and(outcome)
    }
}

/// The unitary Q of a factorization. The 1 of each vector, and the zeros beyond it, are not read.
#[derive(Clone, Copy)]
pub struct Reflectors<'a, T> {
    form: Form,
    vectors: Matrix<'a, T>,
    tau: Vector<'a, T>,
}

impl<'a, T: Scalar> Reflectors<'a, T> {
    /// As many reflectors as the contiguous `tau` has entries. They are the first columns or rows
    /// of `a`, or the last if the direction is backward, so `a` may be a whole factorization.
    pub fn new(form: Form, a: Matrix<'a, T>, tau: Vector<'a, T>) -> Self {
        let (order, stored) = form.storage.op().shape(a.shape());
        assert!(tau.len() <= order.min(stored));
        let first = if form.direction == Direction::Forward { 0 } else { stored - tau.len() };
        Self { form, vectors: form.storage.block(a, 0..order, first..first + tau.len()), tau }
    }

    /// The order of Q.
    pub fn order(self) -> usize {
        self.form.storage.op().shape(self.vectors.shape()).0
    }

    pub fn count(self) -> usize {
        self.tau.len()
    }

    /// Some neighbouring reflectors without the entries that are 0 in all, and the entries left.
    fn group(self, which: Range<usize>) -> (Self, Range<usize>) {
        let entries = match self.form.direction {
            Direction::Forward => which.start..self.order(),
            Direction::Backward => 0..self.order() - self.count() + which.end,
        };
        let vectors = self.form.storage.block(self.vectors, entries.clone(), which.clone());
        (Self { vectors, tau: self.tau.segment(which), ..self }, entries)
    }
}

/// `0..count` in pieces of `width`, of which the last may be shorter.
pub fn groups(count: usize, width: usize) -> impl DoubleEndedIterator<Item = Range<usize>> {
    (0..count).step_by(width.max(1)).map(move |start| start..count.min(start + width))
}

/// LAPACK's larfg: Hᴴ (alpha, x) = (beta, 0) with a real beta, which replaces `alpha`; `x` becomes
/// v without its 1. `alpha` and `tau` have one entry each.
pub fn make_reflector<T: Scalar>(
    queue: &Queue,
    alpha: Vector<T>,
    x: Vector<T>,
    tau: Vector<T>,
) -> Result<()> {
    assert!(alpha.len() == 1 && tau.len() == 1);
    queue.run(|kernels, lane| kernels.make_reflector(lane, alpha, x, tau))
}
