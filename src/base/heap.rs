//! C's heap, for memory that a caller may pass to `free`.

use std::ffi::c_void;

pub fn allocate_aligned(bytes: usize, alignment: usize) -> Option<*mut c_void> {
    let mut memory = std::ptr::null_mut();
    // Memory checkers take a larger size for a negative one, and complain.
    isize::try_from(bytes).ok()?;
    // SAFETY: the output is a local.
    let status = unsafe { libc::posix_memalign(&mut memory, alignment, bytes) };
    (status == 0).then_some(memory)
}
