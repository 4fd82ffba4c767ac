//! Keeps the library usable in the child of a `fork`.
//!
//! A mutex that another thread holds at the moment of a fork stays locked in the child for ever.
//! So a thread passes a gate before it takes its first lock, and a fork shuts the gate and waits
//! until everyone has left.

use std::cell::Cell;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::thread::yield_now;

static IS_SHUT: AtomicBool = AtomicBool::new(false);
static INSIDE: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// The thread's locks. A fork counts as one, so the program's own fork handlers may call us.
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// Registers the fork handlers. Only the CPU back end does: no GPU driver survives a fork, and one
/// may itself fork while we hold a lock.
pub fn protect() {
    extern "C" fn shut_gate() {
        while IS_SHUT.swap(true, SeqCst) {
            yield_now();
        }
        while INSIDE.load(SeqCst) > 0 {
            yield_now();
        }
        DEPTH.set(DEPTH.get() + 1);
    }
    extern "C" fn open_gate() {
        DEPTH.set(DEPTH.get() - 1);
        IS_SHUT.store(false, SeqCst);
    }
    extern "C" fn open_childs_gate() {
        // A thread that was turning back at the gate does not exist here.
        INSIDE.store(0, SeqCst);
        open_gate();
    }
    static REGISTER: Once = Once::new();
    // SAFETY: the handlers are never unloaded (build.rs).
    REGISTER.call_once(|| unsafe {
        libc::pthread_atfork(Some(shut_gate), Some(open_gate), Some(open_childs_gate));
    });
}

struct GatePass(PhantomData<*const ()>);

impl GatePass {
    fn new() -> Self {
        if DEPTH.replace(DEPTH.get() + 1) == 0 {
            INSIDE.fetch_add(1, SeqCst);
            while IS_SHUT.load(SeqCst) {
                INSIDE.fetch_sub(1, SeqCst);
                while IS_SHUT.load(SeqCst) {
                    yield_now();
                }
                INSIDE.fetch_add(1, SeqCst);
            }
        }
        Self(PhantomData)
    }
}

impl Drop for GatePass {
    fn drop(&mut self) {
        if DEPTH.replace(DEPTH.get() - 1) == 1 {
            INSIDE.fetch_sub(1, SeqCst);
        }
    }
}

/// A mutex that is never held across a fork. Use it for all shared state, and do not wait for
/// other threads while holding it.
#[derive(Default)]
pub struct Lock<T>(Mutex<T>);

pub struct Guard<'a, T> {
    inner: MutexGuard<'a, T>,
    _pass: GatePass,
}

impl<T> Lock<T> {
    pub const fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn lock(&self) -> Guard<'_, T> {
        let pass = GatePass::new();
        Guard { inner: self.0.lock().unwrap_or_else(PoisonError::into_inner), _pass: pass }
    }
}

impl<T> Deref for Guard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.inner
    }
}

impl<T> DerefMut for Guard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.inner
    }
}
