//! libamdhip64.

use super::sys;
use crate::backend::library::{Library, Vendor, call};
use crate::backend::{Unavailable, toolkit};
use crate::base::Error;

const OLDEST_MAJOR: u32 = 6;

pub struct Runtime {
    library: Library,
    /// Major, minor and patch.
    pub version: [u32; 3],
}

impl Runtime {
    /// The runtime and its number of devices.
    pub fn start() -> Result<(Self, usize), Unavailable> {
        let library = toolkit::ROCM
            .find("amdhip64", &[7, 6], None)
            .map_err(|error| Unavailable::Absent(format!("no HIP runtime ({error})")))?;
        let runtime = Self { library, version: [0; 3] };
        let (mut number, mut devices) = (0, 0);
        // SAFETY: the outputs are locals.
        let started = unsafe {
            call!(runtime, hipGetDeviceCount(&mut devices))
                .and_then(|()| call!(runtime, hipRuntimeGetVersion(&mut number)))
        };
        let number = number as u32;
        let version @ [major, minor, _] =
            [number / 10_000_000, number / 100_000 % 100, number % 100_000];
        match started {
            Ok(()) if devices > 0 && major >= OLDEST_MAJOR => {
                Ok((Self { version, ..runtime }, devices as usize))
            }
            Ok(()) if devices > 0 => Err(Unavailable::with_visible_gpu(format_args!(
                "the program's HIP is {major}.{minor} and {OLDEST_MAJOR}.0 is needed"
            ))),
            Ok(()) | Err(Error::Vendor { status: sys::hipErrorNoDevice, .. }) => {
                Err(Unavailable::Absent("the HIP runtime finds no device".into()))
            }
            Err(error) => {
                Err(Unavailable::Absent(format!("the HIP runtime does not start ({error})")))
            }
        }
    }

    /// HIP keeps a thread's last failure for `hipGetLastError`, where the program would find ours.
    pub fn forget_failure(&self) {
        // SAFETY: it has no arguments.
        let _ = unsafe { call!(self.library, hipGetLastError()) };
    }
}

impl Vendor for Runtime {
    fn library(&self) -> &Library {
        &self.library
    }

    #[cold]
    fn failure(&self, function: &'static str, status: u32) -> Error {
        // SAFETY: it has that signature.
        let meaning =
            unsafe { self.library.meaning(("hipGetErrorString", sys::hipGetErrorString), status) };
        self.forget_failure();
        let message = format!("{function} failed with HIP error {status}{meaning}");
        match status {
            sys::hipErrorDeinitialized => Error::Exiting,
            sys::hipErrorOutOfMemory => Error::DeviceMemory(function.into()),
            sys::hipErrorInvalidValue
            | sys::hipErrorInvalidHandle
            | sys::hipErrorContextIsDestroyed => Error::Invalid(message),
            _ => Error::Vendor { status, message },
        }
    }
}
