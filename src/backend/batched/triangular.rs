//! Triangular solves and products of batches, as a back end provides them.

use crate::backend::Lane;
use crate::base::{Batch, Diag, Op, Result, Scalar, Side, Uplo};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Multiply,
    Solve,
}

/// `op` of one triangle of each member, and what it does to another matrix from which side.
#[derive(Clone, Copy)]
pub struct Triangles<'a, T> {
    pub action: Action,
    pub side: Side,
    pub uplo: Uplo,
    pub op: Op,
    pub diag: Diag,
    pub members: Batch<'a, T>,
}

impl<T> Triangles<'_, T> {
    /// Whether each row of the result, or from the right each column, depends on those before it.
    pub fn is_forward(&self) -> bool {
        (self.uplo == Uplo::Lower) ^ (self.op != Op::None) ^ (self.side == Side::Right)
    }
}

impl<T: Copy> Triangles<'_, T> {
    /// The most that a member of `b` has of each.
    pub fn order_and_sides(&self, b: Batch<T>) -> (usize, usize) {
        if self.side == Side::Left { b.shape() } else { (b.cols(), b.rows()) }
    }
}

/// No batch is empty. A member's order is the smaller of what the two batches offer.
pub trait BatchedTriangular<T: Scalar> {
    /// The largest order that `apply_triangles` should be given for such operands.
    fn largest_triangles(&self, a: Triangles<T>, b: Batch<T>) -> Result<usize>;
    /// `b = alpha a b` or `alpha a⁻¹ b`, or the same from the right. `alpha` is not 0.
    fn apply_triangles(&self, lane: Lane, alpha: T, a: Triangles<T>, b: Batch<T>) -> Result<()>;
    /// `x = a⁻¹ x` for any order. Each vector is a member's one row, reversed if `inc` is negative.
    fn solve_vectors(&self, lane: Lane, a: Triangles<T>, x: Batch<T>, inc: isize) -> Result<()>;
}
