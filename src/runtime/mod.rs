//! The one runtime under every interface: devices, queues, handles, memory and transfers.

pub mod check;
mod describe;
mod device;
pub mod handles;
mod host_queue;
pub mod lifecycle;
mod nvtx;
pub mod placement;
mod private_queue;
mod queue;
pub mod queue_table;
mod staging;
pub mod trace;
mod transfer;
mod workspace;

pub use crate::backend::{Handle, HandleKind, Location, Properties, Workspace};
pub use describe::describe;
pub use device::Device;
pub use queue::Queue;
pub use transfer::Completion;

use crate::backend::{Backend, Cpu, Gpu, Unavailable};
use crate::base::settings::{self, BackendChoice};
use crate::base::{Error, Result, log};
use once_cell::sync::OnceCell;

/// The back end, if one could start, and why it is that one or none.
struct Choice {
    backend: Option<Box<dyn Backend>>,
    reason: String,
}

static CHOICE: OnceCell<Choice> = OnceCell::new();

/// The back end, chosen at the first call that needs one and kept for the life of the process.
#[inline(always)]
pub fn backend() -> Result<&'static dyn Backend> {
    let Choice { backend, reason } = choice();
    backend.as_deref().ok_or_else(|| Error::NotStarted(reason.clone()))
}

fn started_backend() -> Option<&'static dyn Backend> {
    CHOICE.get()?.backend.as_deref()
}

#[inline(always)]
fn choice() -> &'static Choice {
    CHOICE.get().unwrap_or_else(start)
}

/// Threads that race here each load the libraries. One that waited for another could deadlock: it
/// may be a library's constructor, holding the loader's lock.
#[cold]
fn start() -> &'static Choice {
    let chosen = choose_backend();
    CHOICE.get_or_init(|| match chosen {
        Ok((backend, reason)) => {
            if !backend.is_gpu() && settings::get().backend == Ok(BackendChoice::Auto) {
                log::notice(format_args!("using the CPU back end: {reason}"));
            }
            Choice { backend: Some(backend), reason }
        }
        Err(reason) => Choice { backend: None, reason },
    })
}

fn choose_backend() -> std::result::Result<(Box<dyn Backend>, String), String> {
    let choice = settings::get().backend.clone()?;
    let is_auto = choice == BackendChoice::Auto;
    let reason = if is_auto { "the CUDA driver shows a GPU" } else { "MAGMARS_BACKEND names it" };
    match choice {
        BackendChoice::Cpu => Ok((Box::new(Cpu::start()), reason.into())),
        BackendChoice::Hip => Err("MAGMARS_BACKEND=hip: this version has no HIP back end".into()),
        BackendChoice::Auto | BackendChoice::Cuda => match Gpu::start() {
            Ok(cuda) => Ok((Box::new(cuda), reason.into())),
            Err(Unavailable::Absent(reason)) if is_auto => Ok((Box::new(Cpu::start()), reason)),
            Err(Unavailable::Absent(reason) | Unavailable::Broken(reason)) => {
                Err(format!("the CUDA back end cannot start: {reason}"))
            }
        },
    }
}
