//! Arrays between guard pages, which the library takes for its own pinned allocations. So each may
//! be the host's or the device's, and `MAGMARS_CHECK` knows where it ends.

use super::library::Library;
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

pub const CAPACITY: usize = 512 << 10;
const GUARD: usize = 16 << 20;
/// The bytes beside an array, on the side without a guard page, that must not change.
const MARGIN: usize = 256;
const POISON: u8 = 0xa5;

thread_local! {
    static NEXT_BLOCK: Cell<*mut c_void> = const { Cell::new(null_mut()) };
}

/// Takes the place of the C library's, to choose what `magma_malloc_pinned` gets.
#[unsafe(no_mangle)]
extern "C" fn posix_memalign(place: &mut *mut c_void, alignment: usize, bytes: usize) -> c_int {
    *place = NEXT_BLOCK.replace(null_mut());
    if place.is_null() {
        // SAFETY: it has no preconditions.
        *place = unsafe { libc::memalign(alignment, bytes) };
    }
    if place.is_null() { libc::ENOMEM } else { 0 }
}

/// Room for one array.
pub struct Slot {
    start: *mut u8,
    offset: usize,
    /// What the array held before the call.
    contents: Vec<u8>,
}

impl Slot {
    pub fn new(library: &Library) -> Self {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: the mapping is new, and holds the part that is opened.
        let start = unsafe {
            let mapping =
                libc::mmap(null_mut(), CAPACITY + 2 * GUARD, libc::PROT_NONE, flags, -1, 0);
            assert_ne!(mapping, libc::MAP_FAILED);
            libc::mprotect(mapping.add(GUARD), CAPACITY, libc::PROT_READ | libc::PROT_WRITE);
            mapping.add(GUARD)
        };
        NEXT_BLOCK.set(start);
        assert_eq!(library.create("magma_malloc_pinned", &[CAPACITY]), start.expose_provenance());
        Self { start: start.cast(), offset: 0, contents: Vec::new() }
    }

    fn all(&mut self) -> &mut [u8] {
        // SAFETY: the slot owns these bytes, and no call is running.
        unsafe { std::slice::from_raw_parts_mut(self.start, CAPACITY) }
    }

    /// Puts an array `gap` bytes before the upper guard page.
    pub fn store(&mut self, contents: Vec<u8>, gap: usize) {
        (self.offset, self.contents) = (CAPACITY - contents.len() - gap, contents);
        self.restore();
    }

    /// Puts the array, as it was before the call, right after the lower guard page.
    pub fn move_down(&mut self) {
        self.offset = 0;
        self.restore();
    }

    fn restore(&mut self) {
        let (contents, offset) = (std::mem::take(&mut self.contents), self.offset);
        let end = offset + contents.len();
        self.all()[offset.saturating_sub(MARGIN)..CAPACITY.min(end + MARGIN)].fill(POISON);
        self.all()[offset..end].copy_from_slice(&contents);
        self.contents = contents;
    }

    pub fn address(&self) -> usize {
        self.start.addr() + self.offset
    }

    pub fn unmapped_address(&self) -> usize {
        self.start.addr() + CAPACITY
    }

    pub fn len(&self) -> usize {
        self.contents.len()
    }

    /// The array as it is now.
    pub fn array(&self) -> &[u8] {
        // SAFETY: it lies in the slot, and no call is running.
        unsafe { std::slice::from_raw_parts(self.start.add(self.offset), self.len()) }
    }

    pub fn has_changed(&self) -> bool {
        self.array() != self.contents
    }

    pub fn is_margin_intact(&mut self) -> bool {
        let (start, end) = (self.offset, self.offset + self.len());
        let margins = [start.saturating_sub(MARGIN)..start, end..CAPACITY.min(end + MARGIN)];
        margins
            .into_iter()
            .all(|range| self.all()[range.clone()] == [POISON; MARGIN][..range.len()])
    }
}

/// Makes a huge allocation fail, where it could otherwise exhaust the machine.
pub fn limit_heap() {
    let limit = libc::rlimit { rlim_cur: 1 << 30, rlim_max: 1 << 30 };
    // SAFETY: the limit is a local.
    assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_DATA, &limit) }, 0);
}
