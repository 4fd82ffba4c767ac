//! An integer of either sign for each member of a batch. The layout is that of batch.cuh.

use crate::base::Vector;
use std::marker::PhantomData;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Integers<'a> {
    /// Null if all members have `all`.
    each: *const i32,
    all: isize,
    owner: PhantomData<&'a i32>,
}

// SAFETY: as for a view.
unsafe impl Sync for Integers<'_> {}

impl From<i32> for Integers<'_> {
    fn from(all: i32) -> Self {
        Self { each: std::ptr::null(), all: all as isize, owner: PhantomData }
    }
}

impl<'a> From<Vector<'a, i32>> for Integers<'a> {
    fn from(each: Vector<'a, i32>) -> Self {
        Self { each: each.as_column().ptr(), ..0.into() }
    }
}

impl Integers<'_> {
    /// # Safety
    /// The device's memory is the host's, and the member exists.
    pub unsafe fn of(self, member: usize) -> isize {
        // SAFETY: the caller's promise.
        if self.each.is_null() { self.all } else { unsafe { *self.each.add(member) as isize } }
    }
}
