//! The one runtime under every interface: devices, queues, handles, memory and transfers.

mod device;
pub mod handles;
pub mod lifecycle;
mod queue;
pub mod queue_table;
mod staging;
mod transfer;
mod workspace;

pub use crate::backend::{Handle, HandleKind, Location, Properties};
pub use device::Device;
pub use queue::Queue;
pub use transfer::Completion;

use crate::backend::{Backend, Cpu, Cuda, Unavailable};
use crate::base::settings::{self, BackendChoice};
use crate::base::{Error, Result, log};
use once_cell::sync::OnceCell;

/// The back end, chosen at the first call that needs one and kept for the life of the process.
#[inline]
pub fn backend() -> Result<&'static dyn Backend> {
    static CHOSEN: OnceCell<std::result::Result<Box<dyn Backend>, String>> = OnceCell::new();
    match CHOSEN.get_or_init(choose_backend) {
        Ok(backend) => Ok(&**backend),
        Err(reason) => Err(Error::NotStarted(reason.clone())),
    }
}

fn choose_backend() -> std::result::Result<Box<dyn Backend>, String> {
    let choice = settings::get().backend.clone()?;
    match choice {
        BackendChoice::Cpu => Ok(Box::new(Cpu::start())),
        BackendChoice::Hip => Err("MAGMARS_BACKEND=hip: this version has no HIP back end".into()),
        BackendChoice::Auto | BackendChoice::Cuda => match Cuda::start() {
            Ok(cuda) => Ok(Box::new(cuda)),
            Err(Unavailable::Absent(reason)) if choice == BackendChoice::Auto => {
                log::notice(format_args!("using the CPU back end: {reason}"));
                Ok(Box::new(Cpu::start()))
            }
            Err(Unavailable::Absent(reason) | Unavailable::Broken(reason)) => {
                Err(format!("the CUDA back end cannot start: {reason}"))
            }
        },
    }
}
