//! Work on each entry of batches, as a back end provides it.

use crate::backend::Lane;
use crate::base::{Batch, Part, Result, Scalar};

/// What an entry becomes. Where a member and its source differ in shape, what both have is meant.
#[derive(Clone, Copy)]
pub enum NewEntry<'a, T> {
    Constant {
        off_diagonal: T,
        diagonal: T,
    },
    CopyOf(Batch<'a, T>),
    /// Itself plus a multiple of the source's.
    Plus(T, Batch<'a, T>),
}

/// No batch is empty, though some of its members may be.
pub trait BatchedElements<T: Scalar> {
    fn assign_members(&self, lane: Lane, part: Part, new: NewEntry<T>, b: Batch<T>) -> Result<()>;
    /// `b = aᵀ`, where all members have one shape.
    fn transpose_members(&self, lane: Lane, a: Batch<T>, b: Batch<T>) -> Result<()>;
}
