//! The thread-local buffer into which faer packs its operands.

use super::heap;
use magmars_dense::{Dense, Strided};
use std::cell::Cell;

/// About what a thread's buffer and stack take.
pub const BYTES_PER_THREAD: usize = 8 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Buffer {
    /// A thread keeps it for good, so it must not come from the reserve.
    Unaffordable,
    Ready,
    /// That happens before `atexit` handlers and static destructors run.
    Destroyed,
}

struct Witness;

impl Drop for Witness {
    fn drop(&mut self) {
        STATE.set(Buffer::Destroyed);
    }
}

thread_local! {
    static STATE: Cell<Buffer> = const { Cell::new(Buffer::Unaffordable) };
    /// Created after the buffer, and so destroyed before it.
    static WITNESS: Witness = const { Witness };
}

/// This thread's, which is created if need be. That takes the loader's lock, so a worker must not
/// leave it to a task: the caller may be a library's constructor, holding that lock as it waits.
pub fn buffer() -> Buffer {
    if STATE.get() == Buffer::Unaffordable {
        heap::with_room(BYTES_PER_THREAD, || {
            make_faer_pack();
            WITNESS.with(|_| STATE.set(Buffer::Ready));
        });
    }
    STATE.get()
}

#[cold]
fn make_faer_pack() {
    const ORDER: usize = 24;
    let (mut input, mut output) = ([0f32; ORDER * ORDER], [0f32; ORDER * ORDER]);
    let [a, c] = [&mut input, &mut output].map(|entries| Strided {
        first: entries.as_mut_ptr(),
        rows: ORDER,
        cols: ORDER,
        row_stride: 1,
        col_stride: ORDER as isize,
        conjugated: false,
    });
    // SAFETY: the matrices are locals.
    unsafe { f32::multiply(1.0, a, a, false, c) };
}
