//! Allocations that may fail. They leave the reserve to those that may not.

use super::reserve::{WithReserve, granules};
use super::{Error, Result, Scalar};
use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::c_void;

/// For a call's vectors and tiles, and the packing buffers of a few threads.
const RESERVE_BYTES: usize = 32 << 20;

#[global_allocator]
static ALLOCATOR: WithReserve<System, { granules(RESERVE_BYTES) }> = WithReserve::new(System);

/// From C's heap, for memory that a caller may pass to `free`.
pub fn allocate_aligned(bytes: usize, alignment: usize) -> Option<*mut c_void> {
    let mut memory = std::ptr::null_mut();
    // Memory checkers take a larger size for a negative one, and complain.
    isize::try_from(bytes).ok()?;
    // SAFETY: the output is a local.
    let status = unsafe { libc::posix_memalign(&mut memory, alignment, bytes) };
    (status == 0).then_some(memory)
}

/// Whether the heap would give this much now.
pub fn has_room(bytes: usize) -> bool {
    // The compiler may assume that an unused allocation succeeds.
    empty::<u8>(bytes, System::alloc).map(std::hint::black_box).is_ok()
}

pub fn defaults<T: Copy + Default>(count: usize) -> Result<Vec<T>> {
    let mut entries = empty(count, System::alloc)?;
    entries.resize(count, T::default());
    Ok(entries)
}

/// Unlike `defaults`, this leaves fresh pages to the threads that first use them.
pub fn zeros<T: Scalar>(count: usize) -> Result<Vec<T>> {
    let mut entries = empty(count, System::alloc_zeroed)?;
    // SAFETY: that is within the capacity, and zero bits are a scalar.
    unsafe { entries.set_len(count) };
    Ok(entries)
}

fn empty<T>(capacity: usize, allocate: unsafe fn(&System, Layout) -> *mut u8) -> Result<Vec<T>> {
    let shortage = || Error::HostMemory(format!("{capacity} entries"));
    let layout = Layout::array::<T>(capacity).map_err(|_| shortage())?;
    if layout.size() == 0 {
        return Ok(Vec::new());
    }
    // SAFETY: the size is not 0.
    let first = unsafe { allocate(&System, layout) }.cast::<T>();
    // SAFETY: it has this capacity, and the global allocator takes back the system's blocks.
    let vector = || unsafe { Vec::from_raw_parts(first, 0, capacity) };
    (!first.is_null()).then(vector).ok_or_else(shortage)
}
