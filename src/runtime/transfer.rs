//! Copies between the host and a device.

use super::handles::Lease;
use super::{Device, Handle, HandleKind, Queue, Workspace, staging};
use crate::backend::Transfer;
use crate::base::{HostMatrix, Matrix, Result, Space, View, heap};

/// How far a copy has got when its call returns.
#[derive(Clone, Copy, PartialEq)]
pub enum Completion {
    /// It is in the queue. As in CUDA, pageable host memory is already done with.
    Enqueued,
    /// As `cudaMemcpy` leaves it: on the default stream, and done with all host memory.
    Plain,
    /// It has finished, and so has everything before it in the queue.
    Finished,
}

impl Queue {
    pub fn copy<T: Copy, S: Space, D: Space>(
        &self,
        source: View<T, S>,
        target: View<T, D>,
        completion: Completion,
    ) -> Result<()> {
        self.transfer(&Transfer::new(source, target), completion)
    }

    /// The matrix's entries on the host, column after column.
    pub fn download<T: Copy + Default>(&self, source: Matrix<T>) -> Result<Vec<T>> {
        let mut entries = heap::defaults(source.rows() * source.cols())?;
        self.copy(source, View::of_slice(&mut entries, source.shape()), Completion::Finished)?;
        Ok(entries)
    }

    /// As `download`, but the device has the work that `meanwhile` enqueues to go on with, which
    /// must not change the source.
    pub fn download_before<T: Copy + Default>(
        &self,
        source: Matrix<T>,
        meanwhile: &dyn Fn() -> Result<()>,
    ) -> Result<Vec<T>> {
        let (device, backend) = (self.device(), self.device().backend());
        let stream = Lease::new(device, HandleKind::SideStream)?;
        let event = Lease::new(device, HandleKind::Event)?;
        backend.record(event.handle(), self.stream())?;
        meanwhile()?;
        backend.wait_for(stream.handle(), event.handle())?;
        Queue::bound(Device::enter(device.index())?, stream.handle(), Handle::NULL).download(source)
    }

    /// A vector on the device with these entries.
    pub fn upload<T: Copy>(&self, entries: &[T]) -> Result<Workspace<'_, T>> {
        let (shape, workspace) = ((entries.len(), 1), self.workspace((entries.len(), 1))?);
        // SAFETY: the slice holds the entries, and is only read.
        let source = unsafe { HostMatrix::new(entries.as_ptr().cast_mut(), shape, shape.0) };
        // The slice may be pinned memory, which the device would read after we return.
        self.copy(source, workspace.matrix(), Completion::Finished)?;
        Ok(workspace)
    }

    fn transfer(&self, transfer: &Transfer, completion: Completion) -> Result<()> {
        let backend = self.device().backend();
        let started = match completion {
            _ if transfer.bytes() == 0 => Ok(()),
            _ if staging::try_copy(self, transfer)? => return Ok(()),
            Completion::Plain => backend.plain_copy(transfer),
            _ => backend.enqueue_copy(transfer, self.stream()),
        };
        // Even a copy that has failed may have begun, and its caller is about to free the memory.
        if completion == Completion::Finished { started.and(self.sync()) } else { started }
    }
}
