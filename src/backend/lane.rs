//! Where arithmetic is enqueued, and what it may borrow meanwhile.

use super::Handle;
use crate::base::{Error, Matrix, Result, Vector};
use std::ffi::c_void;

#[derive(Clone, Copy)]
pub struct Lane<'a> {
    pub stream: Handle,
    pub blas: Handle,
    /// Whether `blas` is known to be set to `stream`, which saves asking.
    pub is_bound: bool,
    /// Whether to override a math mode of the caller's that trades accuracy for speed.
    pub is_exact: bool,
    pub lender: &'a dyn Lender,
}

/// The runtime's pools, as a back end sees them.
pub trait Lender {
    fn lend_memory(&self, bytes: usize) -> Result<*mut c_void>;

    /// # Safety
    /// It came from `lend_memory`, and no later work uses it.
    unsafe fn take_back(&self, memory: *mut c_void, bytes: usize);

    /// The vendor's solver handle, set to the lane's stream, until the call ends.
    fn solver(&self) -> Result<Handle>;
}

impl<'a> Lane<'a> {
    pub fn workspace<T: Copy>(self, shape: (usize, usize)) -> Result<Workspace<'a, T>> {
        Workspace::new(self.lender, shape, shape.0)
    }
}

/// A pooled matrix whose entries start undefined. It goes back in stream order, so it may be
/// dropped while work on its stream still uses it.
pub struct Workspace<'a, T> {
    lender: &'a dyn Lender,
    first: *mut T,
    shape: (usize, usize),
    ld: usize,
}

impl<'a, T: Copy> Workspace<'a, T> {
    pub fn new(lender: &'a dyn Lender, shape: (usize, usize), ld: usize) -> Result<Self> {
        let bytes = ld.checked_mul(shape.1).and_then(|entries| entries.checked_mul(size_of::<T>()));
        let too_large = || Error::DeviceMemory(format!("a {} × {} workspace", shape.0, shape.1));
        let first = lender.lend_memory(bytes.ok_or_else(too_large)?)?.cast();
        Ok(Self { lender, first, shape, ld })
    }

    pub fn matrix(&self) -> Matrix<'_, T> {
        // SAFETY: the allocation holds the shape and outlives the view.
        unsafe { Matrix::new(self.first, self.shape, self.ld) }
    }

    /// Its first column.
    pub fn vector(&self) -> Vector<'_, T> {
        self.matrix().column(0)
    }
}

impl<T> Drop for Workspace<'_, T> {
    fn drop(&mut self) {
        // SAFETY: no view outlives the workspace, so no more work is enqueued on it.
        unsafe {
            self.lender.take_back(self.first.cast(), self.ld * self.shape.1 * size_of::<T>())
        };
    }
}
