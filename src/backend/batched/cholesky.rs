//! Cholesky factorization of batches, as a back end provides it.

use crate::backend::Lane;
use crate::base::{Batch, Result, Scalar, Uplo, Vector};

/// The order up to which every back end factors a member in one piece.
pub const LEAST_FUSED_CHOLESKY: usize = 16;

/// No batch is empty. `infos` has LAPACK's info for each member.
pub trait BatchedCholesky<T: Scalar> {
    /// The largest order that `cholesky_of_members` should get, for so many members.
    fn largest_fused_cholesky(&self, count: usize) -> Result<usize>;
    /// Factors diagonal blocks that follow `earlier` columns. If there are none it sets each info,
    /// and otherwise only records a member's first failure.
    fn cholesky_of_members(
        &self,
        lane: Lane,
        uplo: Uplo,
        a: Batch<T>,
        infos: Vector<i32>,
        earlier: usize,
    ) -> Result<()>;
    /// Sets to 0 what a failed member's triangle has outside the minor that failed.
    fn clear_after_failures(
        &self,
        lane: Lane,
        uplo: Uplo,
        a: Batch<T>,
        infos: Vector<i32>,
    ) -> Result<()>;
}
