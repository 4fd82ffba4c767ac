//! Memory that is set aside for when the heap refuses.
//!
//! Rust ends the process when an ordinary allocation fails. The reserve serves those instead, so
//! that a call can finish, or go on to an allocation that may fail and word its message.

use super::fork::Lock;
use std::alloc::{GlobalAlloc, Layout};
use std::cell::UnsafeCell;
use std::mem::MaybeUninit;
use std::ops::Range;

/// Memory is handed out in runs of these.
#[repr(align(128))]
struct Granule(#[expect(dead_code)] [u8; GRANULE]);

const GRANULE: usize = 128;

/// Asks `heap` first. All of a new reserve's bytes are 0 or unset, so a static one takes no room
/// in the file, and no pages until it is used.
pub struct WithReserve<Heap, const GRANULES: usize> {
    heap: Heap,
    granules: UnsafeCell<MaybeUninit<[Granule; GRANULES]>>,
    is_taken: Lock<[bool; GRANULES]>,
}

// SAFETY: a granule belongs to whoever took it under the lock.
unsafe impl<Heap: Sync, const GRANULES: usize> Sync for WithReserve<Heap, GRANULES> {}

pub const fn granules(bytes: usize) -> usize {
    bytes.div_ceil(GRANULE)
}

impl<Heap, const GRANULES: usize> WithReserve<Heap, GRANULES> {
    pub const fn new(heap: Heap) -> Self {
        let granules = UnsafeCell::new(MaybeUninit::uninit());
        Self { heap, granules, is_taken: Lock::new([false; GRANULES]) }
    }

    fn first(&self) -> *mut u8 {
        self.granules.get().cast()
    }

    /// None for a block of the heap's.
    fn run_of(&self, block: *mut u8, layout: Layout) -> Option<Range<usize>> {
        let start = block.addr().wrapping_sub(self.first().addr()) / GRANULE;
        (start < GRANULES).then(|| start..start + granules(layout.size()))
    }

    /// The first run that fits, or null.
    #[cold]
    fn take(&self, layout: Layout) -> *mut u8 {
        let aligned = |granule: usize| {
            let address = self.first().addr() + granule * GRANULE;
            (address.next_multiple_of(layout.align()) - self.first().addr()) / GRANULE
        };
        let (mut is_taken, mut start) = (self.is_taken.lock(), aligned(0));
        while let Some(run) = is_taken.get_mut(start..start + granules(layout.size())) {
            let Some(obstacle) = run.iter().rposition(|is_taken| *is_taken) else {
                run.fill(true);
                return self.first().wrapping_add(start * GRANULE);
            };
            start = aligned(start + obstacle + 1);
        }
        std::ptr::null_mut()
    }

    #[cold]
    fn give_back(&self, run: Range<usize>) {
        self.is_taken.lock()[run].fill(false);
    }
}

// SAFETY: a block is the heap's or a run that nobody else has, and its address tells which.
unsafe impl<Heap: GlobalAlloc, const GRANULES: usize> GlobalAlloc for WithReserve<Heap, GRANULES> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        let block = unsafe { self.heap.alloc(layout) };
        if block.is_null() { self.take(layout) } else { block }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        let block = unsafe { self.heap.alloc_zeroed(layout) };
        if !block.is_null() {
            return block;
        }
        let block = self.take(layout);
        if !block.is_null() {
            // SAFETY: it was just taken.
            unsafe { block.write_bytes(0, layout.size()) };
        }
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match self.run_of(block, layout) {
            Some(run) => self.give_back(run),
            // SAFETY: the caller's promise, and it is the heap's.
            None => unsafe { self.heap.dealloc(block, layout) },
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if self.run_of(block, layout).is_none() {
            // SAFETY: the caller's promise, and it is the heap's.
            let resized = unsafe { self.heap.realloc(block, layout, size) };
            if !resized.is_null() {
                return resized;
            }
        }
        // SAFETY: the caller promises that the new layout is valid, and the blocks are distinct.
        unsafe {
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::alloc::System;
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    struct Moody {
        refuses: AtomicBool,
    }

    // SAFETY: it is the system's allocator, or fails.
    unsafe impl GlobalAlloc for Moody {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            if self.refuses.load(Relaxed) {
                return std::ptr::null_mut();
            }
            // SAFETY: the caller's promise.
            unsafe { System.alloc(layout) }
        }

        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            // SAFETY: the caller's promise.
            unsafe { System.dealloc(block, layout) }
        }
    }

    const BYTES: usize = 64 << 10;

    fn refusing() -> WithReserve<Moody, { granules(BYTES) }> {
        WithReserve::new(Moody { refuses: true.into() })
    }

    #[test]
    fn the_reserve_ends_at_its_size() {
        let allocator = refusing();
        let [all, more, byte] = [BYTES, BYTES + 1, 1].map(|it| Layout::array::<u8>(it).unwrap());
        // SAFETY: no layout is empty, and the block is live when it is freed.
        unsafe {
            assert!(allocator.alloc(more).is_null());
            let block = allocator.alloc(all);
            assert_eq!(block, allocator.first());
            assert!(allocator.alloc_zeroed(byte).is_null());
            assert!(allocator.realloc(block, all, more.size()).is_null());
            allocator.dealloc(block, all);
            assert_eq!(allocator.alloc(byte), block);
        }
    }

    #[test]
    fn blocks_keep_their_contents_and_all_come_back() {
        let (allocator, mut state) = (refusing(), 1u64);
        let mut below = |limit: usize| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) as usize % limit
        };
        // SAFETY: the block is live and set for this size.
        let holds = |block: *mut u8, size, byte| unsafe {
            std::slice::from_raw_parts(block, size).iter().all(|it| *it == byte)
        };
        let mut slots: [Option<(*mut u8, Layout)>; 8] = [None; 8];
        for _ in 0..5000 {
            allocator.heap.refuses.store(below(4) > 0, Relaxed);
            let (slot, size) = (below(slots.len()), 1 + below(1000));
            let mark = slot as u8 + 1;
            // SAFETY: each slot holds a live block with its layout, and no size is 0.
            unsafe {
                let (block, alignment) = match slots[slot].take() {
                    None => {
                        let layout = Layout::from_size_align(size, 1 << below(13)).unwrap();
                        let block = allocator.alloc_zeroed(layout);
                        assert!(holds(block, size, 0));
                        (block, layout.align())
                    }
                    Some((block, layout)) if below(2) == 0 => {
                        assert!(holds(block, layout.size(), mark));
                        allocator.dealloc(block, layout);
                        continue;
                    }
                    Some((block, layout)) => {
                        let block = allocator.realloc(block, layout, size);
                        assert!(holds(block, size.min(layout.size()), mark));
                        (block, layout.align())
                    }
                };
                assert!(block.addr().is_multiple_of(alignment));
                block.write_bytes(mark, size);
                slots[slot] = Some((block, Layout::from_size_align(size, alignment).unwrap()));
            }
        }
        for (block, layout) in slots.into_iter().flatten() {
            // SAFETY: it is live.
            unsafe { allocator.dealloc(block, layout) };
        }
        assert!(!allocator.is_taken.lock().contains(&true));
    }
}
