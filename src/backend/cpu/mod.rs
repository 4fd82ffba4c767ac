//! The CPU back end. Work is complete when a call returns, so streams and events are only tokens.

mod auxiliary;
mod band;
pub(super) mod batched;
pub(super) mod blas;
mod cholesky;
mod elements;
mod half;
mod householder;
mod indefinite;
mod lu;
mod memory;
mod operand;
mod pivoted_qr;
mod product;
mod rotations;
mod slices;
pub(super) mod spectral;
mod symmetric;
mod triangular;
pub(super) mod vectorized;

use super::{Component, Handle, HandleKind, Location, Platform, Properties, Transfer, Visit};
use crate::base::{Result, fork, settings, threads};
use memory::{Allocations, Purpose};
use std::cell::Cell;
use std::ffi::{CStr, CString, c_void};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The series that crates/dense asks for.
const FAER_VERSION: &str = "0.24";
/// Tokens count up from an address that no memory has.
const FIRST_TOKEN: usize = 0x6d61_6700_0000_0000;

thread_local! {
    static CURRENT_DEVICE: Cell<usize> = const { Cell::new(0) };
}

pub struct Cpu {
    devices: usize,
    properties: Properties,
    allocations: Allocations,
    next_token: AtomicUsize,
}

impl Cpu {
    pub fn start() -> Self {
        fork::protect();
        let name =
            memory::system_field("/proc/cpuinfo", "model name").unwrap_or_else(|| "CPU".into());
        let properties = Properties {
            name: CString::new(name).unwrap_or_default(),
            unified_addressing: true,
            warp_size: 1,
            memory: memory::host_memory().1,
            multiprocessors: threads::count(),
            threads_per_block: 1,
            threads_per_multiprocessor: 1,
            ..Properties::default()
        };
        Self {
            devices: settings::get().cpu_devices,
            properties,
            allocations: Allocations::default(),
            next_token: AtomicUsize::new(FIRST_TOKEN),
        }
    }
}

impl Platform for Cpu {
    fn name(&self) -> &'static CStr {
        c"cpu"
    }

    fn is_gpu(&self) -> bool {
        false
    }

    fn libraries(&self) -> Vec<Component<'_>> {
        vec![Component { name: "faer", version: FAER_VERSION.into(), path: None }]
    }

    fn device_count(&self) -> usize {
        self.devices
    }

    fn properties(&self, _device: usize) -> Result<&Properties> {
        Ok(&self.properties)
    }

    fn current_device(&self) -> Result<usize> {
        Ok(CURRENT_DEVICE.get())
    }

    fn set_device(&self, device: usize) -> Result<()> {
        CURRENT_DEVICE.set(device);
        Ok(())
    }

    fn enter(&self, device: Option<usize>) -> Result<Visit> {
        Ok(Visit { device: device.unwrap_or(CURRENT_DEVICE.get()), generation: 0, previous: None })
    }

    fn leave(&self, _visit: Visit) {}

    fn generation(&self, _device: usize) -> Option<u64> {
        Some(0)
    }

    fn sync_device(&self) -> Result<()> {
        Ok(())
    }

    fn connect(&self, _peer: usize) -> Result<bool> {
        Ok(true)
    }

    fn memory_info(&self) -> Result<(usize, usize)> {
        Ok(memory::host_memory())
    }

    fn locate(&self, address: *const c_void) -> Result<Location> {
        Ok(self.allocations.locate(address.addr()))
    }

    fn allocate(&self, bytes: usize) -> Result<*mut c_void> {
        self.allocations.allocate(bytes, Purpose::Device)
    }

    fn allocate_pinned(&self, bytes: usize) -> Result<*mut c_void> {
        self.allocations.allocate(bytes, Purpose::Pinned)
    }

    fn allocate_workspace(
        &self,
        bytes: usize,
        _stream: Handle,
        _device: usize,
    ) -> Result<*mut c_void> {
        self.allocate(bytes)
    }

    unsafe fn free(&self, memory: *mut c_void) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { self.allocations.free(memory, Purpose::Device) }
    }

    unsafe fn free_pinned(&self, memory: *mut c_void) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { self.allocations.free(memory, Purpose::Pinned) }
    }

    unsafe fn free_workspace(&self, memory: *mut c_void, _stream: Handle, _device: usize) {
        // SAFETY: the caller's promise, which also rules out the error.
        let _ = unsafe { self.free(memory) };
    }

    fn trim_workspace(&self) {}

    unsafe fn fill(&self, first: *mut u8, value: u8, bytes: usize, _stream: Handle) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { first.write_bytes(value, bytes) };
        Ok(())
    }

    fn enqueue_copy(&self, transfer: &Transfer, _stream: Handle) -> Result<()> {
        self.plain_copy(transfer)
    }

    fn plain_copy(&self, transfer: &Transfer) -> Result<()> {
        // SAFETY: this back end's device memory is host memory.
        unsafe { transfer.run_on_host() };
        Ok(())
    }

    fn create(&self, kind: HandleKind) -> Result<Handle> {
        Ok(match kind {
            HandleKind::Sparse => Handle::NULL,
            _ => Handle(self.next_token.fetch_add(16, Ordering::Relaxed)),
        })
    }

    fn destroy(&self, _kind: HandleKind, _handle: Handle) -> Result<()> {
        Ok(())
    }

    fn reset(&self, _kind: HandleKind, _handle: Handle) -> Result<()> {
        Ok(())
    }

    fn could_be_native(&self, _kind: HandleKind, _handle: Handle) -> bool {
        false
    }

    fn bind_stream(&self, _kind: HandleKind, _handle: Handle, _stream: Handle) -> Result<()> {
        Ok(())
    }

    fn stream_of_blas(&self, _blas: Handle) -> Result<Handle> {
        Ok(Handle::NULL)
    }

    fn set_math_mode(&self, _blas: Handle, _mode: i32) -> Result<()> {
        // A mode only allows less accuracy.
        Ok(())
    }

    fn sync_stream(&self, _stream: Handle) -> Result<()> {
        Ok(())
    }

    fn is_capturing(&self, _stream: Handle) -> bool {
        false
    }

    fn record(&self, _event: Handle, _stream: Handle) -> Result<()> {
        Ok(())
    }

    fn sync_event(&self, _event: Handle) -> Result<()> {
        Ok(())
    }

    fn wait_for(&self, _stream: Handle, _event: Handle) -> Result<()> {
        Ok(())
    }
}
