//! The host's worker threads.

use super::fork::Lock;
use super::settings;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::cell::Cell;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};

static WORKERS: AtomicPtr<ThreadPool> = AtomicPtr::new(null_mut());

thread_local! {
    /// Set while the thread works in a shared loop, which already keeps every thread busy.
    static IS_SHARING: Cell<bool> = const { Cell::new(false) };
}

/// How many threads a loop that starts here would get.
pub fn available() -> usize {
    if IS_SHARING.get() { 1 } else { count() }
}

/// How many threads may compute at once, the caller among them.
pub fn count() -> usize {
    settings::get().threads
}

/// In the child of a fork the workers are gone; the next job starts new ones.
pub(super) fn forget_workers() {
    WORKERS.store(null_mut(), Ordering::Relaxed);
}

/// Our own pool and not rayon's global one, which cannot be replaced after a fork.
fn workers() -> Option<&'static ThreadPool> {
    static STARTING: Lock<()> = Lock::new(());
    if WORKERS.load(Ordering::Acquire).is_null() {
        let _starting = STARTING.lock();
        if WORKERS.load(Ordering::Acquire).is_null() {
            let builder = ThreadPoolBuilder::new().num_threads(count() - 1);
            let pool = builder.thread_name(|index| format!("magmars-{index}")).build().ok()?;
            WORKERS.store(Box::leak(Box::new(pool)), Ordering::Release);
        }
    }
    // SAFETY: a pool is never freed.
    unsafe { WORKERS.load(Ordering::Acquire).as_ref() }
}

/// Runs `task(0)` to `task(tasks - 1)`, in any order, on the caller and as many workers as help.
pub fn for_each(tasks: usize, task: impl Fn(usize) + Sync) {
    if tasks == 1 { task(0) } else { share_out(tasks, &task) }
}

fn share_out(tasks: usize, task: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let take_tasks = || {
        let _sharing = Sharing(IS_SHARING.replace(true));
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && index < tasks
        {
            task(index);
        }
    };
    let helpers = tasks.min(available()).saturating_sub(1);
    match (helpers > 0).then(workers).flatten() {
        Some(pool) => pool.in_place_scope(|scope| {
            (0..helpers).for_each(|_| scope.spawn(|_| take_tasks()));
            take_tasks();
        }),
        None => take_tasks(),
    }
}

/// Puts `IS_SHARING` back, also after a panic.
struct Sharing(bool);

impl Drop for Sharing {
    fn drop(&mut self) {
        IS_SHARING.set(self.0);
    }
}

/// Part `index` of `0..len` cut into `parts` near-equal ranges that start at multiples of `unit`.
pub fn part(len: usize, parts: usize, index: usize, unit: usize) -> std::ops::Range<usize> {
    let units = len.div_ceil(unit);
    let start = |index: usize| (units / parts * index + index.min(units % parts)) * unit;
    start(index).min(len)..start(index + 1).min(len)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_tile_the_range() {
        for (len, parts, unit) in [(0, 3, 4), (1, 3, 4), (100, 7, 8), (96, 4, 24), (5, 9, 1)] {
            let joined: Vec<_> =
                (0..parts).flat_map(|index| part(len, parts, index, unit)).collect();
            assert_eq!(joined, (0..len).collect::<Vec<_>>());
        }
    }

    #[test]
    fn nested_loops_run_each_task_once() {
        let runs: Vec<_> = (0..35).map(|_| AtomicUsize::new(0)).collect();
        for_each(7, |i| for_each(5, |j| _ = runs[i * 5 + j].fetch_add(1, Ordering::Relaxed)));
        assert!(runs.iter().all(|runs| runs.load(Ordering::Relaxed) == 1));
    }
}
