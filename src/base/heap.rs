//! Allocations that may fail. They leave the reserve to those that may not.

use super::reserve::{WithReserve, granules};
use super::{Error, Result, Scalar};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ffi::c_void;

/// For the vectors and tiles of the calls in progress.
const RESERVE_BYTES: usize = 32 << 20;

#[global_allocator]
static ALLOCATOR: WithReserve<Heap, { granules(RESERVE_BYTES) }> = WithReserve::new(Heap);

const PAGE: usize = 4096;
/// An earmarked block is not spent on a request for less than this part of it.
const LEAST_PART: usize = 8;

thread_local! {
    /// The block that `with_room` holds, and its size.
    static EARMARKED: Cell<Option<(*mut c_void, usize)>> = const { Cell::new(None) };
}

/// C's heap, and where that refuses, the thread's earmarked block.
struct Heap;

#[cold]
fn take_earmarked(layout: Layout) -> *mut u8 {
    let suits = |&(_, bytes): &(_, usize)| {
        (bytes / LEAST_PART..=bytes).contains(&layout.size()) && layout.align() <= PAGE
    };
    let Some((block, _)) = EARMARKED.get().filter(suits) else { return std::ptr::null_mut() };
    EARMARKED.set(None);
    block.cast()
}

// SAFETY: every block is from C's heap, which needs no size to take one back.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        let block = unsafe { System.alloc(layout) };
        if block.is_null() { take_earmarked(layout) } else { block }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promise.
        unsafe { System.realloc(block, layout, size) }
    }
}

/// From C's heap, for memory that a caller may pass to `free`.
pub fn allocate_aligned(bytes: usize, alignment: usize) -> Option<*mut c_void> {
    let mut memory = std::ptr::null_mut();
    // Memory checkers take a larger size for a negative one, and complain.
    isize::try_from(bytes).ok()?;
    // SAFETY: the output is a local.
    let status = unsafe { libc::posix_memalign(&mut memory, alignment, bytes) };
    (status == 0).then_some(memory)
}

/// Runs `work` only if it is sure to get one large block of at most `bytes`, whatever other threads
/// take meanwhile.
pub fn with_room(bytes: usize, work: impl FnOnce()) {
    let Some(block) = allocate_aligned(bytes, PAGE) else { return };
    let outer = EARMARKED.replace(Some((block, bytes)));
    work();
    if let Some((unused, _)) = EARMARKED.replace(outer) {
        // SAFETY: posix_memalign made it, and nobody took it.
        unsafe { libc::free(unused) };
    }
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
