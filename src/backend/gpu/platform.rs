//! CUDA's devices, memory, streams and handles.

use super::{Gpu, driver};
use crate::backend::library::{Vendor, call, is_readable};
use crate::backend::{
    Component, Handle, HandleKind, Location, Platform, Properties, Transfer, Visit,
};
use crate::base::{Error, Result};
use cudarc::driver::sys::{self, CUevent_flags, CUstream_flags};
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

/// `cudaStreamLegacy` and `cudaStreamPerThread`.
const NAMED_STREAMS: [Handle; 2] = [Handle(1), Handle(2)];

impl Platform for Gpu {
    fn name(&self) -> &'static CStr {
        c"cuda"
    }

    fn is_gpu(&self) -> bool {
        true
    }

    fn libraries(&self) -> Vec<Component<'_>> {
        let cublas_version = self.cublas.version.map(|part| part.to_string()).join(".");
        vec![
            Component {
                name: "CUDA driver",
                version: driver::version_text(self.driver.version),
                path: Some(self.driver.library().path()),
            },
            Component {
                name: "cuBLAS",
                version: cublas_version,
                path: Some(self.cublas.library.path()),
            },
        ]
    }

    fn device_count(&self) -> usize {
        self.devices.len()
    }

    fn properties(&self, device: usize) -> Result<&Properties> {
        self.devices[device].properties(&self.driver)
    }

    fn current_device(&self) -> Result<usize> {
        match self.known_context() {
            Some(visit) => Ok(visit.device),
            None => Ok(self.current_context()?.1),
        }
    }

    fn set_device(&self, device: usize) -> Result<()> {
        self.enter(Some(device)).map(|_never_left| ())
    }

    fn enter(&self, device: Option<usize>) -> Result<Visit> {
        match self.known_context() {
            Some(visit) if device.is_none_or(|device| device == visit.device) => Ok(visit),
            _ => self.switch_context(device),
        }
    }

    fn leave(&self, visit: Visit) {
        if let Some(previous) = visit.previous {
            // It was current a moment ago; only a driver that has shut down refuses it.
            let _ = self.make_current(previous.ptr());
        }
    }

    fn generation(&self, device: usize) -> Option<u64> {
        self.devices[device].running_generation(&self.driver)
    }

    fn sync_device(&self) -> Result<()> {
        // SAFETY: it has no arguments.
        unsafe { call!(self.driver, cuCtxSynchronize()) }
    }

    fn connect(&self, peer: usize) -> Result<bool> {
        let (device, mut possible) = (self.current_device()?, 0);
        // SAFETY: the output is a local.
        unsafe {
            call!(self.driver, cuDeviceCanAccessPeer(&mut possible, device as _, peer as _))?
        };
        if possible == 0 {
            return Ok(false);
        }
        let (context, _) = self.devices[peer].activate(&self.driver)?;
        let already = sys::CUresult::CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED as u32;
        // SAFETY: the context came from the driver.
        match unsafe { call!(self.driver, cuCtxEnablePeerAccess(context, 0)) } {
            Err(Error::Vendor { status, .. }) if status == already => Ok(true),
            outcome => outcome.map(|()| true),
        }
    }

    fn memory_info(&self) -> Result<(usize, usize)> {
        let (mut free, mut total) = (0, 0);
        // SAFETY: the outputs are locals.
        unsafe { call!(self.driver, cuMemGetInfo_v2(&mut free, &mut total))? };
        Ok((free, total))
    }

    fn locate(&self, address: *const c_void) -> Result<Location> {
        use sys::CUpointer_attribute::*;
        let mut questions = [
            CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
            CU_POINTER_ATTRIBUTE_IS_MANAGED,
            CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
            CU_POINTER_ATTRIBUTE_RANGE_SIZE,
        ];
        let (mut kind, mut managed, mut start, mut bytes) = (0u32, 0u32, 0usize, 0usize);
        let mut answers: [*mut c_void; 4] = [
            (&raw mut kind).cast(),
            (&raw mut managed).cast(),
            (&raw mut start).cast(),
            (&raw mut bytes).cast(),
        ];
        // SAFETY: each answer is a local of its question's type. An unknown address leaves them 0.
        unsafe {
            call!(
                self.driver,
                cuPointerGetAttributes(
                    4,
                    questions.as_mut_ptr(),
                    answers.as_mut_ptr(),
                    address as _
                )
            )?;
        }
        let range = start..start + bytes;
        Ok(match kind {
            _ if managed != 0 => Location::Managed(range),
            0 => Location::Pageable,
            _ if kind == sys::CUmemorytype::CU_MEMORYTYPE_HOST as u32 => Location::Pinned(range),
            _ => Location::Device(range),
        })
    }

    fn allocate(&self, bytes: usize) -> Result<*mut c_void> {
        let mut address = 0;
        // SAFETY: the output is a local.
        let outcome = unsafe { call!(self.driver, cuMemAlloc_v2(&mut address, bytes)) };
        allocated(outcome, || Error::DeviceMemory(format!("{bytes} bytes"))).map(|()| address as _)
    }

    fn allocate_pinned(&self, bytes: usize) -> Result<*mut c_void> {
        let mut memory = null_mut();
        // SAFETY: the output is a local.
        let outcome = unsafe {
            call!(self.driver, cuMemHostAlloc(&mut memory, bytes, sys::CU_MEMHOSTALLOC_PORTABLE))
        };
        allocated(outcome, || Error::HostMemory(format!("{bytes} pinned bytes"))).map(|()| memory)
    }

    fn allocate_workspace(&self, bytes: usize, stream: Handle) -> Result<*mut c_void> {
        let pool = self.devices[self.current_device()?].pool(&self.driver)?;
        if pool.is_null() {
            return self.allocate(bytes);
        }
        let mut address = 0;
        // SAFETY: the pool is this device's, and the output is a local.
        let outcome = unsafe {
            call!(
                self.driver,
                cuMemAllocFromPoolAsync(&mut address, bytes, pool.ptr(), stream.ptr())
            )
        };
        allocated(outcome, || Error::DeviceMemory(format!("{bytes} bytes of workspace")))
            .map(|()| address as _)
    }

    unsafe fn free(&self, memory: *mut c_void) -> Result<()> {
        // SAFETY: the caller's promise; the driver checks the address.
        freed(unsafe { call!(self.driver, cuMemFree_v2(memory as _)) }, memory, "device")
    }

    unsafe fn free_pinned(&self, memory: *mut c_void) -> Result<()> {
        // SAFETY: the caller's promise; the driver checks the address.
        freed(unsafe { call!(self.driver, cuMemFreeHost(memory)) }, memory, "pinned")
    }

    unsafe fn free_workspace(&self, memory: *mut c_void, stream: Handle) {
        // A failure here means a lost device, which the next call on the stream reports.
        // SAFETY: the caller's promise.
        let _ = unsafe {
            match self.workspace_pool() {
                Some(_) => call!(self.driver, cuMemFreeAsync(memory as _, stream.ptr())),
                None => self.free(memory),
            }
        };
    }

    fn trim_workspace(&self) {
        // Workspace becomes idle only once its stream has passed the point of its release.
        if let Some(pool) = self.workspace_pool()
            && self.sync_device().is_ok()
        {
            // SAFETY: the pool is this device's. Trimming is an attempt, so a failure is ignored.
            let _ = unsafe { call!(self.driver, cuMemPoolTrimTo(pool.ptr(), 0)) };
        }
    }

    unsafe fn fill(&self, first: *mut u8, value: u8, bytes: usize, stream: Handle) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { call!(self.driver, cuMemsetD8Async(first as _, value, bytes, stream.ptr())) }
    }

    fn enqueue_copy(&self, transfer: &Transfer, stream: Handle) -> Result<()> {
        self.driver.enqueue_copy(transfer, stream)
    }

    fn plain_copy(&self, transfer: &Transfer) -> Result<()> {
        self.driver.plain_copy(transfer)
    }

    fn create(&self, kind: HandleKind) -> Result<Handle> {
        match kind {
            HandleKind::Stream => self.create_stream(CUstream_flags::CU_STREAM_DEFAULT),
            HandleKind::SideStream => self.create_stream(CUstream_flags::CU_STREAM_NON_BLOCKING),
            HandleKind::Event => self.create_event(CUevent_flags::CU_EVENT_DISABLE_TIMING),
            HandleKind::TimedEvent => self.create_event(CUevent_flags::CU_EVENT_DEFAULT),
            HandleKind::Blas => self.cublas.create(),
            HandleKind::Sparse => self.cusparse()?.create(),
            HandleKind::Solver => self.cusolver()?.create(),
        }
    }

    fn destroy(&self, kind: HandleKind, handle: Handle) -> Result<()> {
        // SAFETY: the runtime has vetted the handle.
        unsafe {
            match kind {
                HandleKind::Stream | HandleKind::SideStream => {
                    call!(self.driver, cuStreamDestroy_v2(handle.ptr()))
                }
                HandleKind::Event | HandleKind::TimedEvent => {
                    call!(self.driver, cuEventDestroy_v2(handle.ptr()))
                }
                HandleKind::Blas => self.cublas.destroy(handle),
                HandleKind::Sparse => self.cusparse()?.destroy(handle),
                HandleKind::Solver => self.cusolver()?.destroy(handle),
            }
        }
    }

    fn reset(&self, kind: HandleKind, handle: Handle) -> Result<()> {
        match kind {
            HandleKind::Blas => self.cublas.reset(handle),
            HandleKind::Sparse => self.cusparse()?.reset(handle),
            HandleKind::Solver => self.cusolver()?.set_stream(handle, Handle::NULL),
            // The program may have destroyed our stream itself and got its address for another kind.
            HandleKind::Stream if !self.is_blocking(handle)? => {
                Err(Error::Invalid("the stream is not ours".into()))
            }
            _ => Ok(()),
        }
    }

    fn could_be_native(&self, kind: HandleKind, handle: Handle) -> bool {
        (kind == HandleKind::Stream && NAMED_STREAMS.contains(&handle))
            || (handle.0.is_multiple_of(align_of::<usize>()) && is_readable(handle.0))
    }

    fn bind_stream(&self, kind: HandleKind, handle: Handle, stream: Handle) -> Result<()> {
        match kind {
            HandleKind::Sparse => self.cusparse()?.set_stream(handle, stream),
            HandleKind::Solver => self.cusolver()?.set_stream(handle, stream),
            // Setting it again would take away a workspace that the program gave the handle.
            _ if self.cublas.stream(handle)? == stream => Ok(()),
            _ => self.cublas.set_stream(handle, stream),
        }
    }

    fn stream_of_blas(&self, blas: Handle) -> Result<Handle> {
        self.cublas.stream(blas)
    }

    fn set_math_mode(&self, blas: Handle, mode: i32) -> Result<()> {
        self.cublas.set_math_mode(blas, mode)
    }

    fn sync_stream(&self, stream: Handle) -> Result<()> {
        // SAFETY: the runtime has vetted the stream.
        unsafe { call!(self.driver, cuStreamSynchronize(stream.ptr())) }
    }

    fn is_capturing(&self, stream: Handle) -> bool {
        let mut status = 0u32;
        // SAFETY: the runtime has vetted the stream, and the output is a local.
        let asked = unsafe {
            call!(self.driver, cuStreamIsCapturing(stream.ptr(), (&raw mut status).cast()))
        };
        asked.is_err() || status != 0
    }

    fn record(&self, event: Handle, stream: Handle) -> Result<()> {
        // SAFETY: the runtime has vetted the handles.
        unsafe { call!(self.driver, cuEventRecord(event.ptr(), stream.ptr())) }
    }

    fn sync_event(&self, event: Handle) -> Result<()> {
        // SAFETY: the runtime has vetted the event.
        unsafe { call!(self.driver, cuEventSynchronize(event.ptr())) }
    }

    fn wait_for(&self, stream: Handle, event: Handle) -> Result<()> {
        // SAFETY: the runtime has vetted the handles.
        unsafe { call!(self.driver, cuStreamWaitEvent(stream.ptr(), event.ptr(), 0)) }
    }
}

impl Gpu {
    fn create_stream(&self, flags: CUstream_flags) -> Result<Handle> {
        let mut stream = null_mut();
        // SAFETY: the output is a local.
        unsafe { call!(self.driver, cuStreamCreate(&mut stream, flags as _))? };
        Ok(Handle::from_ptr(stream))
    }

    fn is_blocking(&self, stream: Handle) -> Result<bool> {
        let mut flags = 0;
        // SAFETY: the runtime has vetted the stream, and the output is a local.
        unsafe { call!(self.driver, cuStreamGetFlags(stream.ptr(), &mut flags))? };
        Ok(flags == CUstream_flags::CU_STREAM_DEFAULT as u32)
    }

    fn create_event(&self, flags: CUevent_flags) -> Result<Handle> {
        let mut event = null_mut();
        // SAFETY: the output is a local.
        unsafe { call!(self.driver, cuEventCreate(&mut event, flags as _))? };
        Ok(Handle::from_ptr(event))
    }

    fn workspace_pool(&self) -> Option<Handle> {
        self.devices[self.current_device().ok()?].existing_pool().filter(|pool| !pool.is_null())
    }
}

/// The driver calls an absurd size an invalid value; to the caller it is a shortage like any other.
fn allocated(outcome: Result<()>, shortage: impl Fn() -> Error) -> Result<()> {
    outcome.map_err(|error| match error {
        Error::DeviceMemory(_) | Error::Invalid(_) => shortage(),
        other => other,
    })
}

fn freed(outcome: Result<()>, memory: *mut c_void, kind: &str) -> Result<()> {
    outcome.map_err(|error| match error {
        Error::Invalid(_) => Error::not_allocated(memory, kind),
        other => other,
    })
}
