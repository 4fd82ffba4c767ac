//! Threads that stay awake between loops too short to repay waking them.

use super::threads;
use std::cell::UnsafeCell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::time::{Duration, Instant};

/// How often a thread looks before it offers its core, which whoever it waits for may need.
const SPINS: usize = 1000;

/// A loop that takes this much longer than on one thread has waited for a thread without a core.
const STALL: Duration = Duration::from_micros(500);

const IDLE: u8 = 0;
const POSTED: u8 = 1;
const TAKEN: u8 = 2;

/// The state of one part of a loop, on cache lines of its own.
#[derive(Default)]
#[repr(align(128))]
struct Seat(AtomicU8);

type Task = *const (dyn Fn(usize) + Sync);

struct Board {
    /// For the parts after the first, which is the leader's.
    seats: Vec<Seat>,
    task: UnsafeCell<Option<Task>>,
    is_dismissed: AtomicBool,
}

// SAFETY: the task is Sync, and is replaced only while every seat is idle.
unsafe impl Sync for Board {}

/// The leader's hold on its team.
pub struct Team<'a> {
    board: &'a Board,
    stalls: u32,
    /// On a busy machine the leader works alone for a while, and longer after each stall.
    alone_until: Option<Instant>,
}

/// Runs `lead` with a team of `size` threads, its own among them.
pub fn with_team(size: usize, lead: &mut (dyn FnMut(&mut Team) + Send)) {
    let seats = (1..size).map(|_| Seat::default()).collect();
    let board = Board { seats, task: None.into(), is_dismissed: false.into() };
    let lead = Mutex::new(lead);
    // Tasks start in order, so nobody follows before somebody leads.
    threads::for_each(size, |member| {
        if member == 0 {
            let _dismissal = OnDrop(|| board.is_dismissed.store(true, Ordering::Relaxed));
            return lead.lock().unwrap()(&mut Team { board: &board, stalls: 0, alone_until: None });
        }
        while !board.is_dismissed.load(Ordering::Relaxed) {
            wait_until(|| {
                board.run_if_posted(member) || board.is_dismissed.load(Ordering::Relaxed)
            });
        }
    });
}

impl Team<'_> {
    pub fn size(&self) -> usize {
        self.board.seats.len() + 1
    }

    /// Runs `task(0)` to `task(parts - 1)`. A part goes to the same thread each time, and so finds
    /// its data in the cache, but the leader does those of threads that are late or never start.
    pub fn for_each(&mut self, parts: usize, task: &(dyn Fn(usize) + Sync)) {
        if parts == 1 || self.alone_until.is_some_and(|end| Instant::now() < end) {
            return (0..parts).for_each(task);
        }
        let start = Instant::now();
        let first_part = self.share_out(parts, task) - start;
        let lost = start.elapsed().saturating_sub(first_part * parts as u32);
        if lost > STALL {
            self.alone_until = Some(Instant::now() + lost * self.stalls);
            self.stalls += 1;
        }
    }

    /// Gives the time at which the first part was finished.
    fn share_out(&self, parts: usize, task: &(dyn Fn(usize) + Sync)) -> Instant {
        let (board, seats) = (self.board, &self.board.seats[..parts - 1]);
        // SAFETY: every seat is idle, and will be again before the task's lifetime ends.
        unsafe {
            *board.task.get() = Some(std::mem::transmute::<&(dyn Fn(usize) + Sync), Task>(task))
        };
        let _completion = OnDrop(|| {
            for Seat(state) in seats {
                // Only after a panic is a part still posted.
                wait_until(|| match state.load(Ordering::Acquire) {
                    POSTED => state
                        .compare_exchange(POSTED, IDLE, Ordering::AcqRel, Ordering::Relaxed)
                        .is_ok(),
                    other => other == IDLE,
                });
            }
        });
        seats.iter().for_each(|seat| seat.0.store(POSTED, Ordering::Release));
        task(0);
        let finished = Instant::now();
        (1..parts).for_each(|part| _ = board.run_if_posted(part));
        finished
    }
}

impl Board {
    fn run_if_posted(&self, part: usize) -> bool {
        let Seat(state) = &self.seats[part - 1];
        let is_ours = state.load(Ordering::Relaxed) == POSTED
            && state.compare_exchange(POSTED, TAKEN, Ordering::Acquire, Ordering::Relaxed).is_ok();
        if is_ours {
            let _done = OnDrop(|| state.store(IDLE, Ordering::Release));
            // SAFETY: the leader keeps the task alive and in place until this seat is idle.
            unsafe { (*(*self.task.get()).expect("a task is posted"))(part) };
        }
        is_ours
    }
}

fn wait_until(is_over: impl Fn() -> bool) {
    let mut spins = 0;
    while !is_over() {
        spins += 1;
        if spins < SPINS { std::hint::spin_loop() } else { std::thread::yield_now() }
    }
}

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        self.0();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::AtomicUsize;

    #[test]
    fn each_loop_is_complete_before_the_next_even_with_too_few_threads() {
        let size = threads::count() + 2;
        let runs: Vec<_> = (0..size).map(|_| AtomicUsize::new(0)).collect();
        with_team(size, &mut |team| {
            for round in 1..200 {
                team.for_each(size, &|part| _ = runs[part].fetch_add(1, Ordering::Relaxed));
                assert!(runs.iter().all(|runs| runs.load(Ordering::Relaxed) == round));
            }
        });
    }

    #[test]
    fn a_panic_in_any_part_reaches_the_caller() {
        for failing in 0..3 {
            let lead = move |team: &mut Team| team.for_each(3, &|part| assert_ne!(part, failing));
            assert!(std::panic::catch_unwind(|| with_team(3, &mut { lead })).is_err());
        }
    }
}
