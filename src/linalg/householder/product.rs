//! Multiplying by Q, and forming it.

use super::{Direction, Form, Reflectors, Storage, Workbench, groups};
use crate::backend::spectral::reductions::Reflections;
use crate::base::{Diag, Matrix, Op, Part, Result, Scalar, Side, Triangular, Uplo, Vector};
use crate::linalg::{blas, elements};
use crate::runtime::Queue;

impl<T: Scalar> Reflectors<'_, T> {
    /// `c = op(Q) c` or `c op(Q)`: unmqr, unmlq, unmql and unmrq. A transpose means the adjoint.
    pub fn apply(self, queue: &Queue, side: Side, op: Op, c: Matrix<T>) -> Result<()> {
        assert_eq!(self.order(), side.order(c.shape()));
        if c.is_empty() || self.count() == 0 || self.apply_fast(queue, side, op, false, c)? {
            return Ok(());
        }
        let breadth = if side == Side::Left { c.cols() } else { c.rows() };
        self.apply_with(&Workbench::new(queue, self.count(), breadth)?, side, op, c)
    }

    /// As `apply`, in workspace that is already there.
    pub fn apply_with(self, bench: &Workbench<T>, side: Side, op: Op, c: Matrix<T>) -> Result<()> {
        let op = self.op_of_product(op);
        let mut blocks: Vec<_> = groups(self.count(), bench.width()).collect();
        if (op == Op::Adjoint) ^ (side == Side::Left) ^ (self.form.direction == Direction::Backward)
        {
            blocks.reverse();
        }
        blocks.into_iter().try_for_each(|which| {
            let (group, entries) = self.group(which);
            let c = if side == Side::Left { c.block(entries, ..) } else { c.block(.., entries) };
            bench.apply(&bench.block(group)?, side, op, c)
        })
    }

    /// What `op` of Q is of the product of the reflectors.
    fn op_of_product(self, op: Op) -> Op {
        if (op != Op::None) != (self.form.storage == Storage::Rows) {
            Op::Adjoint
        } else {
            Op::None
        }
    }

    /// Whether the back end has done it in a way of its own.
    fn apply_fast(
        self,
        queue: &Queue,
        side: Side,
        op: Op,
        starts_as_identity: bool,
        c: Matrix<T>,
    ) -> Result<bool> {
        let reflections = Reflections {
            vectors: (self.form.storage.op(), self.vectors),
            tau: self.tau,
            is_backward: self.form.direction == Direction::Backward,
            side,
            op: self.op_of_product(op),
            starts_as_identity,
        };
        Ok(queue.run(|kernels, lane| kernels.fast_reflections(lane, reflections, c))?.is_some())
    }
}

impl Form {
    /// Overwrites `a`, which holds reflectors as `Reflectors::new` takes them, with as many of Q's
    /// first columns or rows (last, if backward) as it has: ungqr, unglq, ungql and ungrq.
    pub fn generate_q<T: Scalar>(self, queue: &Queue, a: Matrix<T>, tau: Vector<T>) -> Result<()> {
        self.as_qr(queue, a, tau, &|a| generate_columns(queue, a, tau))
    }
}

fn generate_columns<T: Scalar>(queue: &Queue, a: Matrix<T>, tau: Vector<T>) -> Result<()> {
    assert!(a.rows() >= a.cols());
    let (reflectors, count) = (Reflectors::new(Form::QR, a, tau), tau.len());
    if count > 0 && reflectors.apply_fast(queue, Side::Left, Op::None, true, a)? {
        return Ok(());
    }
    let bench = Workbench::new(queue, count, a.cols())?;
    let (zero, one) = (T::zero(), T::one());
    elements::fill(queue, Part::Upper, zero, one, a)?;
    elements::fill(queue, Part::Lower, zero, one, a.block(count.., count..))?;
    for which in groups(count, bench.width()).rev() {
        let (group, rows) = reflectors.group(which.clone());
        let block = bench.block(group)?;
        bench.apply(&block, Side::Left, Op::None, a.block(rows, which.end..))?;

        // The block's own columns are I - V X, where X = T V₁ᴴ is triangular and V₁ is V's top.
        let [(_, top), (_, below)] = block.pieces;
        let (x, corner) = (bench.square(1, which.len()), a.block(which.clone(), which));
        blas::gemm(queue, one, (Op::None, block.t), (Op::Adjoint, top), zero, x)?;
        elements::fill(queue, Part::Lower, zero, one, corner)?;
        blas::gemm(queue, -one, (Op::None, top), (Op::None, x), one, corner)?;
        let x = Triangular::new(Uplo::Upper, Op::None, Diag::NonUnit, x);
        blas::trmm(queue, Side::Right, -one, x, below)?;
    }
    Ok(())
}
