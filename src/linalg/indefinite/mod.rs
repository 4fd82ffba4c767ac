//! Bunch and Kaufman's factorization of a Hermitian matrix, with LAPACK's pivots and storage.
//!
//! Indices count in the order of elimination, as in `backend::indefinite`.

mod banded;
mod diagonal;
mod pivots;

pub use banded::reduce_to_band;
pub use diagonal::BlockDiagonal;
pub use pivots::Pivots;

use super::{blas, elements};
use crate::backend::indefinite::{PANEL_BLOCKS, Pivot, Role, stored};
use crate::base::{Diag, Matrix, Op, Part, Result, Scalar, Side, Symmetric, Triangular};
use crate::runtime::Queue;
use std::ops::Range;

/// The columns that a solve takes at a time, or one more to keep a block whole.
const SOLVE_WIDTH: usize = 128;

pub fn factor<T: Scalar>(queue: &Queue, a: Symmetric<T>) -> Result<Pivots> {
    let (order, uplo) = (a.matrix.order(), a.uplo);
    let shape = (order, order.min(2 * PANEL_BLOCKS));
    let (l, w) = (queue.padded_workspace(shape)?, queue.padded_workspace(shape)?);
    let after = |done: usize| {
        let rest = stored(uplo, order, done..order);
        Symmetric { matrix: a.matrix.block(rest.clone(), rest), ..a }
    };
    let mut steps = Vec::with_capacity(order);
    while steps.len() < order {
        let (done, rows) = (steps.len(), order - steps.len());
        let [l, w] = [&l, &w].map(|factor| factor.matrix().block(..rows, ..));
        let found = queue.run(|kernels, lane| kernels.indefinite_panel(lane, after(done), l, w))?;
        steps.extend(found.iter().map(|it| Pivot { partner: it.partner + done as i32, ..*it }));
        let below = stored(uplo, rows, found.len()..rows);
        let [l, w] = [l, w].map(|factor| factor.block(below.clone(), ..found.len()));
        queue.unless(below.is_empty(), |kernels, lane| {
            kernels.indefinite_update(lane, l, w, after(steps.len()))
        })?;
    }
    Ok(Pivots { uplo, steps })
}

fn solve_panels(steps: &[Pivot]) -> Vec<Range<usize>> {
    let cuts = (0..steps.len()).step_by(SOLVE_WIDTH);
    let cuts = cuts.map(|cut| cut + usize::from(steps[cut].role == Role::Second));
    let cuts = Vec::from_iter(cuts.chain([steps.len()]));
    cuts.windows(2).map(|cut| cut[0]..cut[1]).filter(|panel| !panel.is_empty()).collect()
}

/// `b = A⁻¹ b` from A's factors, which are only read. The pivots can be followed.
pub fn solve<T: Scalar>(
    queue: &Queue,
    a: Symmetric<T>,
    pivots: &Pivots,
    b: Matrix<T>,
) -> Result<()> {
    if b.is_empty() {
        return Ok(());
    }
    assert!(pivots.can_be_followed());
    let (order, uplo, one) = (a.matrix.order(), a.uplo, T::one());
    let (panels, mut steps) = (solve_panels(&pivots.steps), pivots.steps.clone());
    for panel in &panels {
        steps[panel.clone()].iter_mut().for_each(|step| step.partner -= panel.start as i32);
    }
    let steps = queue.upload(&steps)?;
    let unpacked = queue.padded_workspace((order, order.min(SOLVE_WIDTH + 1)))?;
    let substitute = |panel: &Range<usize>, op: Op| {
        let (rows, width) = (stored(uplo, order, panel.start..order), panel.len());
        let factored = a.matrix.block(rows.clone(), stored(uplo, order, panel.clone()));
        let (l, b) = (unpacked.matrix().block(..rows.len(), ..width), b.block(rows, ..));
        let steps = steps.vector().segment(panel.clone());
        queue.run(|kernels, lane| kernels.unpack_multipliers(lane, uplo, steps, factored, l))?;
        let exchange =
            |undo| queue.run(|kernels, lane| kernels.exchange_partners(lane, uplo, steps, undo, b));
        let [(l_head, b_head), (l_tail, b_tail)] = [0..width, width..l.rows()]
            .map(|rows| stored(uplo, l.rows(), rows))
            .map(|rows| (l.block(rows.clone(), ..), b.block(rows, ..)));
        let triangle = Triangular::new(uplo, op, Diag::Unit, l_head);
        if op == Op::None {
            exchange(false)?;
            blas::trsm(queue, Side::Left, one, triangle, b_head)?;
            blas::gemm(queue, -one, (op, l_tail), (Op::None, b_head), one, b_tail)
        } else {
            blas::gemm(queue, -one, (op, l_tail), (Op::None, b_tail), one, b_head)?;
            blas::trsm(queue, Side::Left, one, triangle, b_head)?;
            exchange(true)
        }
    };
    panels.iter().try_for_each(|panel| substitute(panel, Op::None))?;
    queue.run(|kernels, lane| kernels.divide_by_blocks(lane, a, steps.vector(), b))?;
    panels.iter().rev().try_for_each(|panel| substitute(panel, Op::Adjoint))
}

/// Replaces A's factors with the same triangle of its inverse.
pub fn invert<T: Scalar>(queue: &Queue, a: Symmetric<T>, pivots: &Pivots) -> Result<()> {
    let inverse = queue.padded_workspace(a.matrix.shape())?;
    elements::fill(queue, Part::Full, T::zero(), T::one(), inverse.matrix())?;
    solve(queue, a, pivots, inverse.matrix())?;
    elements::copy(queue, a.uplo.into(), inverse.matrix(), a.matrix)
}
