//! Work on each entry of batches.

use crate::backend::batched::elements::NewEntry;
use crate::base::{Batch, Part, Result, Scalar};
use crate::runtime::Queue;

/// `b = a` in `part` of what both members have.
pub fn copy<T: Scalar>(queue: &Queue, part: Part, a: Batch<T>, b: Batch<T>) -> Result<()> {
    queue.unless(a.is_empty() || b.is_empty(), |kernels, lane| {
        kernels.assign_members(lane, part, NewEntry::CopyOf(a), b)
    })
}

pub fn fill<T: Scalar>(
    queue: &Queue,
    part: Part,
    off_diagonal: T,
    diagonal: T,
    a: Batch<T>,
) -> Result<()> {
    let new = NewEntry::Constant { off_diagonal, diagonal };
    queue.unless(a.is_empty(), |kernels, lane| kernels.assign_members(lane, part, new, a))
}

/// `b += alpha a`.
pub fn add<T: Scalar>(queue: &Queue, alpha: T, a: Batch<T>, b: Batch<T>) -> Result<()> {
    queue.unless(b.is_empty(), |kernels, lane| {
        kernels.assign_members(lane, Part::Full, NewEntry::Plus(alpha, a), b)
    })
}

/// `b = aᵀ`, where all members have one shape.
pub fn transpose<T: Scalar>(queue: &Queue, a: Batch<T>, b: Batch<T>) -> Result<()> {
    assert_eq!(a.shape(), (b.cols(), b.rows()));
    queue.unless(a.is_empty(), |kernels, lane| kernels.transpose_members(lane, a, b))
}
