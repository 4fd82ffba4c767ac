//! Device memory for the length of one call.

use super::Queue;
use crate::base::{Error, Matrix, Result};

/// A pooled matrix whose entries start undefined. It goes back in stream order, so it may be
/// dropped while work on its queue still uses it.
pub struct Workspace<'q, T> {
    queue: &'q Queue,
    first: *mut T,
    shape: (usize, usize),
}

impl Queue {
    pub fn workspace<T: Copy>(&self, shape: (usize, usize)) -> Result<Workspace<'_, T>> {
        let bytes =
            shape.0.checked_mul(shape.1).and_then(|entries| entries.checked_mul(size_of::<T>()));
        let bytes = bytes
            .ok_or_else(|| Error::DeviceMemory(format!("a {} × {} workspace", shape.0, shape.1)))?;
        let device = self.device();
        let first = device.making_room(bytes, || {
            device.backend().allocate_workspace(bytes.max(1), self.stream())
        })?;
        Ok(Workspace { queue: self, first: first.cast(), shape })
    }
}

impl<T: Copy> Workspace<'_, T> {
    pub fn matrix(&self) -> Matrix<'_, T> {
        // SAFETY: the allocation holds the shape and outlives the view.
        unsafe { Matrix::new(self.first, self.shape, self.shape.0) }
    }
}

impl<T> Drop for Workspace<'_, T> {
    fn drop(&mut self) {
        // SAFETY: no view outlives the workspace, so no more work is enqueued on it.
        unsafe {
            self.queue.device().backend().free_workspace(self.first.cast(), self.queue.stream())
        };
    }
}
