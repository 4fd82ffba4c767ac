//! Algorithms on batches. They only enqueue work.

pub mod band;
pub mod cholesky;
pub mod elements;
pub mod lu;
pub mod pointers;
pub mod products;
pub mod qr;
pub mod triangular;
pub mod vectors;

use crate::base::{Result, Vector};
use crate::runtime::Queue;
use std::ops::Range;

/// What any batched routine may take for workspace, whatever the batch.
const FREE_WORKSPACE_BYTES: usize = 24 << 20;

fn clear_infos(queue: &Queue, infos: Vector<i32>) -> Result<()> {
    queue.fill(infos.as_column().bytes(), 0)
}

/// Calls `work` on as few ranges of members as keep its workspace within an eighth of the batch and
/// a little more.
pub fn in_groups(
    count: usize,
    member_bytes: usize,
    workspace_bytes_each: usize,
    mut work: impl FnMut(Range<usize>) -> Result<()>,
) -> Result<()> {
    let allowed = count.saturating_mul(member_bytes) / 8 + FREE_WORKSPACE_BYTES;
    let groups = count.div_ceil((allowed / workspace_bytes_each.max(1)).max(1));
    let group = count.div_ceil(groups.max(1)).max(1);
    (0..count).step_by(group).try_for_each(|first| work(first..count.min(first + group)))
}
