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

pub trait BatchedTriangular<T: Scalar> {
    /// `b = alpha a b` or `alpha a⁻¹ b`, or the same from the right. No batch is empty, and `alpha`
    /// is not 0. A member's order is the smaller of what `a` and `b` offer.
    fn apply_triangles(&self, lane: Lane, alpha: T, a: Triangles<T>, b: Batch<T>) -> Result<()>;
}
