//! The host's worker threads.

use super::fork::Lock;
use super::packing::{self, BYTES_PER_THREAD, Buffer};
use super::{heap, settings};
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::any::Any;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

/// How often a thread looks for the end of a loop before it sleeps: about as long as a wake-up.
const SPINS: usize = 2000;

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

struct Workers {
    pool: ThreadPool,
    /// Offered tasks that no worker has come to yet.
    offers: AtomicUsize,
    /// How many wait for the memory with which to start.
    stalled: Arc<AtomicUsize>,
}

impl Workers {
    /// Our own pool and not rayon's global one, which cannot be replaced in the child of a fork.
    fn start() -> Option<Self> {
        if !heap::has_room((count() - 1).saturating_mul(BYTES_PER_THREAD)) {
            return None;
        }
        let stalled = Arc::new(AtomicUsize::new(0));
        let builder = ThreadPoolBuilder::new().num_threads(count() - 1);
        let builder = builder.thread_name(|index| format!("magmars-{index}")).start_handler({
            let stalled = stalled.clone();
            move |_| wait_for_buffer(&stalled)
        });
        Some(Self { pool: builder.build().ok()?, offers: AtomicUsize::new(0), stalled })
    }
}

fn wait_for_buffer(stalled: &AtomicUsize) {
    while packing::buffer() != Buffer::Ready {
        stalled.fetch_add(1, Ordering::Relaxed);
        std::thread::sleep(Duration::from_secs(1));
        stalled.fetch_sub(1, Ordering::Relaxed);
    }
}

/// None while memory is too short for any of them. The caller then works alone.
fn workers() -> Option<&'static Workers> {
    static WORKERS: Lock<Option<(u32, &Workers)>> = Lock::new(None);
    let (process, mut workers) = (std::process::id(), WORKERS.lock());
    if workers.is_none_or(|(owner, _)| owner != process) {
        *workers = Some((process, Box::leak(Box::new(Workers::start()?))));
    }
    let workers = workers.map(|(_, workers)| workers);
    workers.filter(|it| it.stalled.load(Ordering::Relaxed) < count() - 1)
}

/// Gives a task to the workers, if there are any. They may come to it late, or never.
pub fn offer(task: impl FnOnce() + Send + 'static) {
    let Some(Workers { pool, offers, .. }) = (count() > 1).then(workers).flatten() else { return };
    // Offers must not pile up behind workers that are held up.
    let one_more = |waiting| (waiting < 2 * count()).then_some(waiting + 1);
    if offers.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_more).is_ok() {
        pool.spawn(move || {
            offers.fetch_sub(1, Ordering::Relaxed);
            task();
        });
    }
}

/// Runs `task(0)` to `task(tasks - 1)`, in any order, on the caller and as many workers as help.
pub fn for_each(tasks: usize, task: impl Fn(usize) + Sync) {
    if tasks == 1 { task(0) } else { share_out(tasks, &task) }
}

fn share_out(tasks: usize, task: &(dyn Fn(usize) + Sync)) {
    let helpers = tasks.min(available()).saturating_sub(1);
    let Some(Workers { pool, .. }) = (helpers > 0).then(workers).flatten() else {
        return (0..tasks).for_each(task);
    };
    let shared = Arc::new(SharedLoop {
        // SAFETY: it is called only for an unfinished task, and we wait for all of those.
        task: unsafe { std::mem::transmute::<&(dyn Fn(usize) + Sync), Task>(task) },
        tasks,
        next: AtomicUsize::new(0),
        unfinished: AtomicUsize::new(tasks),
        panic: Mutex::new(None),
        finished: Condvar::new(),
    });
    for shared in std::iter::repeat_n(shared.clone(), helpers) {
        pool.spawn(move || shared.take_tasks());
    }
    shared.take_tasks();
    shared.wait();
}

type Task = *const (dyn Fn(usize) + Sync);

/// The caller waits for the tasks and not for the workers, which may be busy or unable to start.
struct SharedLoop {
    task: Task,
    tasks: usize,
    next: AtomicUsize,
    unfinished: AtomicUsize,
    panic: Mutex<Option<Box<dyn Any + Send>>>,
    finished: Condvar,
}

// SAFETY: the task is Sync.
unsafe impl Send for SharedLoop {}
// SAFETY: the task is Sync.
unsafe impl Sync for SharedLoop {}

impl SharedLoop {
    fn take_tasks(&self) {
        let was_sharing = IS_SHARING.replace(true);
        while let index = self.next.fetch_add(1, Ordering::Relaxed)
            && index < self.tasks
        {
            // SAFETY: this task is unfinished, so the caller is still waiting.
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| unsafe { (*self.task)(index) })) {
                *self.panic.lock().unwrap() = Some(panic);
            }
            if self.unfinished.fetch_sub(1, Ordering::AcqRel) == 1 {
                let _caller_is_not_between_check_and_sleep = self.panic.lock();
                self.finished.notify_one();
            }
        }
        IS_SHARING.set(was_sharing);
    }

    fn wait(&self) {
        let is_running = || self.unfinished.load(Ordering::Acquire) > 0;
        (0..SPINS).take_while(|_| is_running()).for_each(|_| std::hint::spin_loop());
        let panic =
            self.finished.wait_while(self.panic.lock().unwrap(), |_| is_running()).unwrap().take();
        if let Some(panic) = panic {
            resume_unwind(panic);
        }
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
    fn a_panic_in_any_task_reaches_the_caller() {
        for failing in 0..4 {
            assert!(catch_unwind(|| for_each(4, |index| assert_ne!(index, failing))).is_err());
        }
    }

    #[test]
    fn nested_loops_run_each_task_once() {
        let runs: Vec<_> = (0..35).map(|_| AtomicUsize::new(0)).collect();
        for_each(7, |i| for_each(5, |j| _ = runs[i * 5 + j].fetch_add(1, Ordering::Relaxed)));
        assert!(runs.iter().all(|runs| runs.load(Ordering::Relaxed) == 1));
    }
}
