//! The host as a device, for problems too small to repay a GPU's latency.

use super::{Device, Handle, Queue, backend};
use crate::backend::{Backend, Cpu};
use crate::base::Result;
use once_cell::sync::Lazy;

/// The CPU back end looks at no BLAS handle, but a queue without one would ask the GPU's.
const UNUSED_BLAS: Handle = Handle(1);

impl Queue {
    /// A queue of the CPU back end, whichever back end the process has. Its device memory is the
    /// host's, and it is ordered with no other queue.
    pub fn on_host() -> Result<Self> {
        static HOST: Lazy<Cpu> = Lazy::new(Cpu::start);
        let chosen = backend()?;
        let host: &dyn Backend = if chosen.is_gpu() { &*HOST } else { chosen };
        Ok(Self::bound(Device::of(host, None)?, Handle::NULL, UNUSED_BLAS))
    }
}
