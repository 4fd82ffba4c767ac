//! Work on each entry of batches on the host.

use super::{for_each_member, member};
use crate::backend::batched::elements::{BatchedElements, NewEntry};
use crate::backend::{Cpu, Lane};
use crate::base::{Batch, Matrix, Part, Result, Scalar};

/// An entry that comes from memory costs about as much as this many operations.
const ENTRY_OPERATIONS: usize = 8;

/// Calls `visit` with each entry of `part` of `b`, and its row and column.
fn for_each_entry<T: Scalar>(b: Matrix<T>, part: Part, visit: impl Fn(usize, usize, *mut T)) {
    for j in 0..b.cols() {
        part.rows(j, b.rows()).for_each(|i| visit(i, j, b.at(i, j)));
    }
}

impl<T: Scalar> BatchedElements<T> for Cpu {
    fn assign_members(&self, _: Lane, part: Part, new: NewEntry<T>, b: Batch<T>) -> Result<()> {
        for_each_member(b.count(), ENTRY_OPERATIONS * b.rows() * b.cols(), &|index| {
            let b = member(b, index);
            let a = match new {
                NewEntry::Constant { .. } => b,
                NewEntry::CopyOf(a) | NewEntry::Plus(_, a) => member(a, index),
            };
            let b = b.block(..a.rows().min(b.rows()), ..a.cols().min(b.cols()));
            // SAFETY: the entry is inside both members.
            for_each_entry(b, part, |i, j, entry| unsafe {
                *entry = match new {
                    NewEntry::Constant { diagonal, .. } if i == j => diagonal,
                    NewEntry::Constant { off_diagonal, .. } => off_diagonal,
                    NewEntry::CopyOf(_) => *a.at(i, j),
                    NewEntry::Plus(alpha, _) => *entry + alpha * *a.at(i, j),
                }
            });
            Ok(())
        })
    }

    fn transpose_members(&self, _: Lane, a: Batch<T>, b: Batch<T>) -> Result<()> {
        for_each_member(b.count(), ENTRY_OPERATIONS * b.rows() * b.cols(), &|index| {
            let (a, b) = (member(a, index), member(b, index));
            // SAFETY: `a` has the shape of `b` transposed.
            for_each_entry(b, Part::Full, |i, j, entry| unsafe { *entry = *a.at(j, i) });
            Ok(())
        })
    }
}
