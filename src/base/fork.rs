//! Keeps the library usable in the child of a `fork`.
//!
//! A mutex that another thread holds at the moment of a fork stays locked in the child for ever.
//! So every lock is taken under a shared gate, and a fork waits until it has the gate to itself.

use std::cell::UnsafeCell;
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// A pthread lock and not Rust's, because readers of this one can nest while a writer waits.
struct Gate(UnsafeCell<libc::pthread_rwlock_t>);

// SAFETY: a pthread lock is made to be shared.
unsafe impl Sync for Gate {}

static GATE: Gate = Gate(UnsafeCell::new(libc::PTHREAD_RWLOCK_INITIALIZER));

/// Registers the fork handlers. Only the CPU back end does: no GPU driver survives a fork, and one
/// may itself fork while we hold a lock.
pub fn protect() {
    unsafe extern "C" fn close_gate() {
        // SAFETY: the gate is initialised.
        unsafe { libc::pthread_rwlock_wrlock(GATE.0.get()) };
    }
    unsafe extern "C" fn restart_child() {
        // SAFETY: the child has one thread, which is here. It cannot unlock: its id has changed.
        unsafe { GATE.0.get().write(libc::PTHREAD_RWLOCK_INITIALIZER) };
        super::threads::forget_workers();
    }
    static REGISTER: Once = Once::new();
    // SAFETY: the handlers are never unloaded (build.rs).
    REGISTER.call_once(|| unsafe {
        libc::pthread_atfork(Some(close_gate), Some(open_gate), Some(restart_child));
    });
}

unsafe extern "C" fn open_gate() {
    // SAFETY: called only by a thread that holds the gate.
    unsafe { libc::pthread_rwlock_unlock(GATE.0.get()) };
}

struct GatePass;

impl Drop for GatePass {
    fn drop(&mut self) {
        // SAFETY: a pass exists only while its thread holds the gate.
        unsafe { open_gate() };
    }
}

/// A mutex that is never held across a fork. Use it for all shared state.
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
        // SAFETY: the gate is initialised.
        unsafe { libc::pthread_rwlock_rdlock(GATE.0.get()) };
        Guard { _pass: GatePass, inner: self.0.lock().unwrap_or_else(PoisonError::into_inner) }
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
