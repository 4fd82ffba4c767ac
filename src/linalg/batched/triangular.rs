//! Triangular solves and products of batches.

use super::{elements, products};
use crate::backend::batched::triangular::{Action, Triangles};
use crate::base::{Batch, Diag, Op, Part, Result, Scalar, Side, Uplo};
use crate::runtime::Queue;
use std::ops::Range;

/// `b = alpha op(a)⁻¹ b` from the left, or `alpha b op(a)⁻¹`. A member's order is the smaller of
/// what `a` and `b` offer.
pub fn trsm<T: Scalar>(
    queue: &Queue,
    side: Side,
    (uplo, op, diag): (Uplo, Op, Diag),
    alpha: T,
    a: Batch<T>,
    b: Batch<T>,
) -> Result<()> {
    apply(queue, alpha, Triangles { action: Action::Solve, side, uplo, op, diag, members: a }, b)
}

/// The solve or the product that `a` describes. With `alpha = 0` nothing is read.
pub fn apply<T: Scalar>(queue: &Queue, alpha: T, a: Triangles<T>, b: Batch<T>) -> Result<()> {
    let order = a.side.order(b.shape()).min(a.members.rows()).min(a.members.cols());
    let (a, b) = part(a, b, &(0..order));
    if alpha.is_zero() || b.is_empty() {
        return elements::fill(queue, Part::Full, T::zero(), T::zero(), b);
    }
    let largest = queue.run(|kernels, _| kernels.largest_triangles(a, b))?;
    if order <= largest {
        return queue.run(|kernels, lane| kernels.apply_triangles(lane, alpha, a, b));
    }

    // The second half depends on the first.
    let middle = (order / 2).next_multiple_of(largest.min(64));
    let (first, second) =
        if a.is_forward() { (0..middle, middle..order) } else { (middle..order, 0..middle) };
    let ((first_a, first_b), (second_a, second_b)) = (part(a, b, &first), part(a, b, &second));
    let corner = match a.uplo {
        Uplo::Lower => (a.op, a.members.block(middle.., ..middle)),
        Uplo::Upper => (a.op, a.members.block(..middle, middle..)),
    };
    let couple = |factor, beta| match a.side {
        Side::Left => products::gemm(queue, factor, corner, (Op::None, first_b), beta, second_b),
        Side::Right => products::gemm(queue, factor, (Op::None, first_b), corner, beta, second_b),
    };
    if a.action == Action::Solve {
        apply(queue, alpha, first_a, first_b)?;
        couple(-T::one(), alpha)?;
        apply(queue, T::one(), second_a, second_b)
    } else {
        apply(queue, alpha, second_a, second_b)?;
        couple(alpha, T::one())?;
        apply(queue, alpha, first_a, first_b)
    }
}

/// A block on the diagonal, and the part of `b` that it acts on.
fn part<'a, 'b, T: Scalar>(
    a: Triangles<'a, T>,
    b: Batch<'b, T>,
    range: &Range<usize>,
) -> (Triangles<'a, T>, Batch<'b, T>) {
    let b =
        if a.side == Side::Left { b.block(range.clone(), ..) } else { b.block(.., range.clone()) };
    (Triangles { members: a.members.block(range.clone(), range.clone()), ..a }, b)
}

/// `x = op(a)⁻¹ x`. Each vector is a member's one row, reversed if `inc` is negative.
pub fn trsv<T: Scalar>(
    queue: &Queue,
    (uplo, op, diag): (Uplo, Op, Diag),
    a: Batch<T>,
    (x, inc): (Batch<T>, isize),
) -> Result<()> {
    let a = Triangles { action: Action::Solve, side: Side::Left, uplo, op, diag, members: a };
    queue.unless(x.is_empty(), |kernels, lane| kernels.solve_vectors(lane, a, x, inc))
}
