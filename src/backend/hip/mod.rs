//! AMD's side of the GPU back end: HIP of ROCm 6 or 7, found at run time.

mod device;
pub mod hiprtc;
mod library;
mod memory;
pub mod mirror;
pub mod sys;
mod workspace;

use super::driver::{Companion, Driver, LEGACY_STREAM, idle_workspace_limit};
use super::library::{Library, Vendor, call};
use super::{Component, Handle, Location, Properties, Transfer, Unavailable, Visit, toolkit};
use crate::base::{Error, Result};
use device::Device;
use hiprtc::Hiprtc;
use library::Runtime;
use mirror::Mirror;
use once_cell::sync::OnceCell;
use std::ffi::{CStr, c_void};
use std::path::PathBuf;
use std::ptr::null_mut;

pub struct Hip {
    runtime: Runtime,
    devices: Vec<Device>,
    blas_path: PathBuf,
    hiprtc: OnceCell<Hiprtc>,
}

impl Hip {
    /// Loads the runtime and hipBLAS.
    pub fn start() -> std::result::Result<(Self, Library), Unavailable> {
        let (runtime, devices) = Runtime::start()?;
        let blas = companion(&runtime, "hipblas", [2, 3]).map_err(|error| {
            Unavailable::with_visible_gpu(format_args!("hipBLAS is missing: {error}"))
        })?;
        let (devices, blas_path) = ((0..devices).map(Device::new).collect(), blas.path().into());
        Ok((Self { runtime, devices, blas_path, hiprtc: OnceCell::new() }, blas))
    }

    pub fn mirror(&self) -> Mirror {
        Mirror { rocm_major: self.runtime.version[0] }
    }

    fn set_device(&self, device: usize) -> Result<()> {
        // SAFETY: HIP checks the number.
        unsafe { call!(self.runtime, hipSetDevice(device as _)) }
    }

    fn version_text(&self) -> String {
        self.runtime.version.map(|part| part.to_string()).join(".")
    }
}

/// A stream as HIP's event functions take it. They follow `hipStreamLegacy` as if it were a pointer.
pub fn for_events(stream: Handle) -> Handle {
    if stream == LEGACY_STREAM { Handle::NULL } else { stream }
}

/// A library of the runtime's own release, given the numbers in its name in ROCm 6 and 7.
fn companion(runtime: &Runtime, stem: &str, [in_6, in_7]: [u32; 2]) -> Result<Library> {
    let version = if runtime.version[0] == 6 { in_6 } else { in_7 };
    toolkit::ROCM.find(stem, &[version], Some(runtime.library().path()))
}

impl Vendor for Hip {
    fn library(&self) -> &Library {
        self.runtime.library()
    }

    fn failure(&self, function: &'static str, status: u32) -> Error {
        self.runtime.failure(function, status)
    }
}

impl Driver for Hip {
    fn components(&self) -> [Component<'_>; 2] {
        // hipBLAS does not tell its own version.
        let release = format!("of ROCm {}", self.runtime.version[0]);
        [
            Component {
                name: "HIP runtime",
                version: self.version_text(),
                path: Some(self.library().path()),
            },
            Component { name: "hipBLAS", version: release, path: Some(&self.blas_path) },
        ]
    }

    fn open(&self, wanted: Companion) -> Result<Library> {
        match wanted {
            Companion::Solver => companion(&self.runtime, "hipsolver", [0, 1]),
            Companion::Sparse => companion(&self.runtime, "hipsparse", [1, 4]),
        }
    }

    fn forget_failure(&self) {
        self.runtime.forget_failure();
    }

    fn device_count(&self) -> usize {
        self.devices.len()
    }

    fn properties(&self, device: usize) -> Result<&Properties> {
        self.devices[device].properties(&self.runtime)
    }

    #[inline(always)]
    fn current_device(&self) -> Result<usize> {
        let mut device = 0;
        // SAFETY: the output is a local.
        unsafe { call!(self.runtime, hipGetDevice(&mut device))? };
        Ok(device as usize)
    }

    fn enter(&self, device: Option<usize>) -> Result<Visit> {
        let current = self.current_device()?;
        let device = device.unwrap_or(current);
        let previous = (device != current).then_some(Handle(current));
        if previous.is_some() {
            self.set_device(device)?;
        }
        let state = &self.devices[device];
        let generation = match state.running_generation(&self.runtime) {
            Some(generation) => generation,
            None => state.activate(&self.runtime).inspect_err(|_| self.leave(Handle(current)))?,
        };
        Ok(Visit { device, generation, previous })
    }

    fn leave(&self, previous: Handle) {
        // It was current a moment ago; only a runtime that has shut down refuses it.
        let _ = self.set_device(previous.0);
    }

    fn generation(&self, device: usize) -> Option<u64> {
        self.devices[device].running_generation(&self.runtime)
    }

    fn enable_peer(&self, peer: usize) -> Result<()> {
        // SAFETY: HIP checks the number.
        match unsafe { call!(self.runtime, hipDeviceEnablePeerAccess(peer as _, 0)) } {
            Err(Error::Vendor { status: sys::hipErrorPeerAccessAlreadyEnabled, .. }) => Ok(()),
            outcome => outcome,
        }
    }

    fn locate(&self, address: *const c_void) -> Result<Location> {
        self.runtime.locate(address)
    }

    fn allocate_workspace(
        &self,
        bytes: usize,
        stream: Handle,
        device: usize,
    ) -> Result<*mut c_void> {
        if self.runtime.is_capturing(stream)? {
            // The graph would go on using the block after the cache has lent it again.
            let reason = "it needs workspace, so it cannot be recorded in a HIP graph";
            return Err(Error::NotSupported(reason.into()));
        }
        self.devices[device].workspace.take(&self.runtime, bytes, stream)
    }

    unsafe fn free_workspace(
        &self,
        memory: *mut c_void,
        stream: Handle,
        device: usize,
    ) -> Result<()> {
        let limit = self.properties(device).map_or(0, idle_workspace_limit);
        self.devices[device].workspace.give_back(&self.runtime, memory, stream, limit)
    }

    fn trim_workspace(&self) -> Result<()> {
        self.devices[self.current_device()?].workspace.trim(&self.runtime, 0)
    }

    fn settle(&self, stream: Option<Handle>, wait: &dyn Fn() -> Result<()>) -> Result<()> {
        match self.current_device() {
            Ok(device) => self.devices[device].workspace.settle(stream, wait),
            // The caller may be about to free what the work uses.
            Err(_) => wait(),
        }
    }

    fn enqueue_copy(&self, transfer: &Transfer, stream: Handle) -> Result<()> {
        self.runtime.enqueue_copy(transfer, stream)
    }

    fn plain_copy(&self, transfer: &Transfer) -> Result<()> {
        self.runtime.plain_copy(transfer)
    }

    fn is_capturing(&self, stream: Handle) -> Result<bool> {
        self.runtime.is_capturing(stream)
    }

    fn compilation_recipe(&self, device: usize) -> Result<String> {
        let (options, version) = (hiprtc::OPTIONS.join(" "), self.version_text());
        Ok(format!("{options} HIP {version} {}", self.properties(device)?.architecture))
    }

    fn compile(&self, name: &str, text: &str, device: usize) -> Result<Vec<u8>> {
        let load = || companion(&self.runtime, "hiprtc", [6, 7]).map(Hiprtc::new);
        let architecture = &self.properties(device)?.architecture;
        self.hiprtc.get_or_try_init(load)?.compile(name, text, architecture)
    }

    /// A module is one device's, until it is reset. No two devices have the same generation.
    fn module_scope(&self, device: usize) -> Result<u64> {
        Ok(self.devices[device].generation())
    }

    fn load_module(&self, image: Vec<u8>) -> Result<Handle> {
        let mut module = null_mut();
        // SAFETY: the image is hipRTC's, whole.
        unsafe { call!(self.runtime, hipModuleLoadData(&mut module, image.as_ptr().cast()))? };
        // HIP makes no copy of it.
        std::mem::forget(image);
        Ok(Handle::from_ptr(module))
    }

    fn find_kernel(&self, module: Handle, name: &CStr) -> Result<Handle> {
        let mut kernel = null_mut();
        // SAFETY: the module is loaded, and the output is a local.
        unsafe {
            call!(self.runtime, hipModuleGetFunction(&mut kernel, module.ptr(), name.as_ptr()))?
        };
        Ok(Handle::from_ptr(kernel))
    }

    fn local_bytes(&self, kernel: Handle, _device: usize) -> Result<usize> {
        let (mut bytes, question) = (0, sys::HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES);
        // SAFETY: the kernel is loaded, and the output is a local.
        unsafe { call!(self.runtime, hipFuncGetAttribute(&mut bytes, question, kernel.ptr()))? };
        Ok(bytes as usize)
    }
}
