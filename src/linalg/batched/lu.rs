//! LU factorization of batches, and what is solved with it.
//!
//! Pivots are on the device and in LAPACK's form. A member's list is as long as it has columns, or
//! as the longest diagonal in the batch if that is less; only its own diagonal's worth is touched.

use super::{clear_infos, elements, in_groups, products, triangular};
use crate::backend::batched::lu::{Panels, Pivoting, Swaps};
use crate::base::{Batch, Diag, Op, Part, Result, Scalar, Side, Uplo, Vector};
use crate::runtime::Queue;

/// The depth of a step of the fused update.
const SPLIT_MULTIPLE: usize = 16;
/// The fewest columns of L⁻¹ that are worth a solve of their own.
const INVERSE_BLOCK: usize = 64;

/// `a = P L U` in place. It goes on past a zero pivot, as LAPACK does.
pub fn factor<T: Scalar>(
    queue: &Queue,
    a: Batch<T>,
    pivoting: Pivoting<T>,
    infos: Vector<i32>,
) -> Result<()> {
    if a.is_empty() {
        return clear_infos(queue, infos);
    }
    factor_by_halves(queue, Panels { members: a, pivoting, offset: 0 }, infos)
}

fn factor_by_halves<T: Scalar>(queue: &Queue, panels: Panels<T>, infos: Vector<i32>) -> Result<()> {
    let (a, (rows, cols)) = (panels.members, panels.members.shape());
    let width = queue.run(|kernels, _| kernels.lu_panel_width(panels))?;
    if cols <= width {
        return queue.run(|kernels, lane| kernels.factor_panels(lane, panels, infos));
    }
    let multiple = if cols > 2 * width { width } else { SPLIT_MULTIPLE.min(width) };
    let middle = if cols > rows { rows } else { (cols / 2).next_multiple_of(multiple) };
    let left = panels.part(0, middle);
    factor_by_halves(queue, left, infos)?;
    eliminate(queue, left, a.block(.., middle..))?;
    if middle == rows {
        return Ok(());
    }
    let right = panels.part(middle, cols);
    factor_by_halves(queue, right, infos)?;
    swap(queue, Side::Left, right.swaps(), false, a.block(middle.., ..middle))
}

/// Does to `b` what factoring the panels did to their own columns.
fn eliminate<T: Scalar>(queue: &Queue, panels: Panels<T>, b: Batch<T>) -> Result<()> {
    if queue.run(|kernels, lane| kernels.eliminate_at_once(lane, panels, b))? {
        return Ok(());
    }
    let (lower, width) = (panels.members, panels.members.cols());
    let (top, bottom) = (b.block(..width, ..), b.block(width.., ..));
    swap(queue, Side::Left, panels.swaps(), false, b)?;
    substitute(queue, Uplo::Lower, Op::None, lower.block(..width, ..), top)?;
    let below = lower.block(width.., ..);
    products::gemm(queue, -T::one(), (Op::None, below), (Op::None, top), T::one(), bottom)
}

/// Solves with one of the two factors.
fn substitute<T: Scalar>(
    queue: &Queue,
    uplo: Uplo,
    op: Op,
    factors: Batch<T>,
    b: Batch<T>,
) -> Result<()> {
    let diag = if uplo == Uplo::Lower { Diag::Unit } else { Diag::NonUnit };
    triangular::trsm(queue, Side::Left, (uplo, op, diag), T::one(), factors, b)
}

pub fn swap<T: Scalar>(
    queue: &Queue,
    side: Side,
    swaps: Option<Swaps>,
    reversed: bool,
    a: Batch<T>,
) -> Result<()> {
    let Some(swaps) = swaps else { return Ok(()) };
    queue.unless(swaps.pivots.is_empty() || a.is_empty(), |kernels, lane| {
        kernels.swap_lines(lane, side, swaps, reversed, a)
    })
}

/// `b = op(A)⁻¹ b`, given what `factor` made of A.
pub fn solve<T: Scalar>(
    queue: &Queue,
    op: Op,
    factors: Batch<T>,
    swaps: Option<Swaps>,
    b: Batch<T>,
) -> Result<()> {
    if op == Op::None {
        swap(queue, Side::Left, swaps, false, b)?;
        substitute(queue, Uplo::Lower, op, factors, b)?;
        substitute(queue, Uplo::Upper, op, factors, b)
    } else {
        substitute(queue, Uplo::Upper, op, factors, b)?;
        substitute(queue, Uplo::Lower, op, factors, b)?;
        swap(queue, Side::Left, swaps, true, b)
    }
}

/// A singular member's solution is meaningless.
pub fn factor_and_solve<T: Scalar>(
    queue: &Queue,
    a: Batch<T>,
    pivoting: Pivoting<T>,
    infos: Vector<i32>,
    b: Batch<T>,
) -> Result<()> {
    if a.is_empty() || b.is_empty() {
        return clear_infos(queue, infos);
    }
    let panels = Panels { members: a, pivoting, offset: 0 };
    if queue.run(|kernels, lane| kernels.factor_and_solve_at_once(lane, panels, infos, b))? {
        return Ok(());
    }
    factor_by_halves(queue, panels, infos)?;
    solve(queue, Op::None, a, panels.swaps(), b)
}

/// With partial pivoting, for a caller who has no room for the pivots.
pub fn solve_with_own_pivots<T: Scalar>(
    queue: &Queue,
    a: Batch<T>,
    infos: Vector<i32>,
    b: Batch<T>,
) -> Result<()> {
    let n = a.rows();
    if a.is_empty() || b.is_empty() {
        return clear_infos(queue, infos);
    }
    in_groups(a.count(), n * n * size_of::<T>(), n * size_of::<i32>(), |group| {
        let room = queue.workspace((n, group.len()))?;
        let pivots = Batch::side_by_side(room.matrix(), group.len(), (n.into(), 1.into()));
        let [a, b] = [a, b].map(|batch| batch.members(group.clone()));
        factor_and_solve(queue, a, Pivoting::Partial(pivots), infos.segment(group), b)
    })
}

/// `inverse = U⁻¹ L⁻¹ Pᵀ`.
pub fn invert<T: Scalar>(
    queue: &Queue,
    factors: Batch<T>,
    swaps: Swaps,
    inverse: Batch<T>,
) -> Result<()> {
    elements::fill(queue, Part::Full, T::zero(), T::one(), inverse)?;
    invert_lower(queue, factors, inverse)?;
    substitute(queue, Uplo::Upper, Op::None, factors, inverse)?;
    swap(queue, Side::Right, Some(swaps), true, inverse)
}

/// Turns the identity into L⁻¹, and spends little on the zeros above its diagonal.
fn invert_lower<T: Scalar>(queue: &Queue, factors: Batch<T>, inverse: Batch<T>) -> Result<()> {
    let n = factors.rows();
    let width = n.div_ceil(4).next_multiple_of(INVERSE_BLOCK).max(1);
    (0..n).step_by(width).try_for_each(|first| {
        let columns = inverse.block(first.., first..n.min(first + width));
        substitute(queue, Uplo::Lower, Op::None, factors.block(first.., first..), columns)
    })
}
