//! Allocations that may fail.

use super::{Error, Result, Scalar};
use std::alloc::{Layout, alloc_zeroed};
use std::ffi::c_void;

/// From C's heap, for memory that a caller may pass to `free`.
pub fn allocate_aligned(bytes: usize, alignment: usize) -> Option<*mut c_void> {
    let mut memory = std::ptr::null_mut();
    // Memory checkers take a larger size for a negative one, and complain.
    isize::try_from(bytes).ok()?;
    // SAFETY: the output is a local.
    let status = unsafe { libc::posix_memalign(&mut memory, alignment, bytes) };
    (status == 0).then_some(memory)
}

/// Unlike filling a vector, this leaves fresh pages to the threads that first use them.
pub fn zeros<T: Scalar>(count: usize) -> Result<Vec<T>> {
    let shortage = || Error::HostMemory(format!("{count} entries"));
    let layout = Layout::array::<T>(count.max(1)).map_err(|_| shortage())?;
    // SAFETY: the size is not 0.
    let first = unsafe { alloc_zeroed(layout) }.cast::<T>();
    // SAFETY: it is the global allocator's, with this capacity, and zero bits are a scalar.
    let vector = || unsafe { Vec::from_raw_parts(first, count, count.max(1)) };
    (!first.is_null()).then(vector).ok_or_else(shortage)
}
