//! Batches on the host, where the threads share out the members.

mod band;
mod cholesky;
mod elements;
mod lu;
mod pointers;
mod products;
mod qr;
mod sizes;
mod triangular;
mod vectors;

use crate::base::fork::Lock;
use crate::base::{Batch, Matrix, Result, threads};

/// Less arithmetic than this is not worth waking a thread for.
const TASK_OPERATIONS: usize = 1 << 17;
/// Enough to even out members of different sizes.
const TASKS_PER_THREAD: usize = 8;

fn member<T: Copy>(batch: Batch<T>, index: usize) -> Matrix<T> {
    // SAFETY: this back end's device memory is the host's.
    unsafe { batch.member(index) }
}

/// Calls `work` for each member, which takes about that many `operations`.
pub fn for_each_member(
    count: usize,
    operations: usize,
    work: &(dyn Fn(usize) -> Result<()> + Sync),
) -> Result<()> {
    let total = count.saturating_mul(operations.saturating_add(64));
    let tasks = (total / TASK_OPERATIONS).min(count).min(TASKS_PER_THREAD * threads::available());
    // A few large members are better served by threads within each.
    if tasks <= 1 || (2 * count <= threads::available() && operations > 64 * TASK_OPERATIONS) {
        return (0..count).try_for_each(work);
    }
    let outcome = Lock::new(Ok(()));
    threads::for_each(tasks, |task| {
        if let Err(error) = threads::part(count, tasks, task, 1).try_for_each(work) {
            *outcome.lock() = Err(error);
        }
    });
    outcome.lock().clone()
}
