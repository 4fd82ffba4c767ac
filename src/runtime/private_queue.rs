//! The queue of a routine that takes none.

use super::handles::Lease;
use super::{Device, Handle, HandleKind, Queue};
use crate::base::Result;

impl Queue {
    /// Runs `work` on a queue of its own on the thread's device, and waits for it.
    ///
    /// It starts after all earlier work on the default stream and on every stream that is ordered
    /// with it. MAGMA's slow start hides a missing sync of the caller's queue; ours would not.
    /// Other threads' private queues are not among those streams, so they run side by side.
    pub fn private<X>(work: impl FnOnce(&Queue) -> Result<X>) -> Result<X> {
        let (mut work, mut result) = (Some(work), None);
        with_private_queue(&mut |queue| {
            work.take().map_or(Ok(()), |work| work(queue).map(|it| result = Some(it)))
        })?;
        Ok(result.expect("the work has run"))
    }
}

fn with_private_queue(work: &mut dyn FnMut(&Queue) -> Result<()>) -> Result<()> {
    let device = Device::current()?;
    let backend = device.backend();
    let stream = Lease::new(&device, HandleKind::SideStream)?;
    let blas = Lease::new(&device, HandleKind::Blas)?;
    let earlier_work = Lease::new(&device, HandleKind::Event)?;
    backend.bind_stream(HandleKind::Blas, blas.handle(), stream.handle())?;
    backend.record(earlier_work.handle(), Handle::NULL)?;
    backend.wait_for(stream.handle(), earlier_work.handle())?;
    let queue = Queue::bound(Device::current()?, stream.handle(), blas.handle());
    let outcome = work(&queue);
    outcome.and(queue.sync())
}
