//! A device's figures, and how a reset of it is noticed.
//!
//! `hipDeviceReset` destroys our streams and memory, and HIP has no context whose id would change.
//! So each device holds a witness: a small allocation, whose id no later allocation has.

use super::library::Runtime;
use super::sys;
use super::workspace::Cache;
use crate::backend::library::call;
use crate::backend::{Handle, MatrixUnit, Properties};
use crate::base::Result;
use crate::base::fork::Lock;
use once_cell::sync::OnceCell;
use std::ffi::{CStr, CString, c_char, c_int};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

const WITNESS_BYTES: usize = 256;

pub struct Device {
    ordinal: c_int,
    witness: AtomicUsize,
    /// The witness's id.
    generation: AtomicU64,
    /// Held while a witness is made.
    starting: Lock<()>,
    properties: OnceCell<Properties>,
    pub workspace: Cache,
}

impl Device {
    pub fn new(ordinal: usize) -> Self {
        Self {
            ordinal: ordinal as c_int,
            witness: AtomicUsize::new(0),
            generation: AtomicU64::new(0),
            starting: Lock::new(()),
            properties: OnceCell::new(),
            workspace: Cache::default(),
        }
    }

    /// The generation that the device had when it was last entered.
    pub fn generation(&self) -> u64 {
        self.generation.load(Relaxed)
    }

    /// This is on the path of every call.
    #[inline(always)]
    pub fn running_generation(&self, runtime: &Runtime) -> Option<u64> {
        let witness = Some(Handle(self.witness.load(Relaxed))).filter(|it| !it.is_null())?;
        allocation_id(runtime, witness).ok().filter(|&id| id == self.generation())
    }

    /// The generation of the thread's device, which is new or has been reset.
    #[cold]
    pub fn activate(&self, runtime: &Runtime) -> Result<u64> {
        let _starting = self.starting.lock();
        if let Some(generation) = self.running_generation(runtime) {
            return Ok(generation);
        }
        let mut memory = null_mut();
        // SAFETY: the output is a local.
        unsafe { call!(runtime, hipMalloc(&mut memory, WITNESS_BYTES))? };
        let witness = Handle::from_ptr(memory);
        let id = allocation_id(runtime, witness).inspect_err(|_| {
            // SAFETY: nothing has used the memory.
            let _ = unsafe { call!(runtime, hipFree(memory)) };
        })?;
        self.workspace.forget_lost();
        self.generation.store(id, Relaxed);
        self.witness.store(witness.0, Relaxed);
        Ok(id)
    }

    pub fn properties(&self, runtime: &Runtime) -> Result<&Properties> {
        self.properties.get_or_try_init(|| {
            // SAFETY: every field allows 0.
            let mut it: sys::hipDeviceProp_tR0600 = unsafe { std::mem::zeroed() };
            // SAFETY: the output is a local.
            unsafe { call!(runtime, hipGetDevicePropertiesR0600(&mut it, self.ordinal))? };
            let size = |value: c_int| value.max(0) as usize;
            Ok(Properties {
                name: text(&it.name),
                architecture: text(&it.gcnArchName).to_string_lossy().into_owned(),
                memory: it.totalGlobalMem,
                capability: (size(it.major), size(it.minor)),
                matrix_unit: MatrixUnit::Absent,
                clock_khz: size(it.clockRate),
                memory_clock_khz: size(it.memoryClockRate),
                memory_bus_bits: size(it.memoryBusWidth),
                unified_addressing: true,
                multiprocessors: size(it.multiProcessorCount),
                warp_size: size(it.warpSize),
                registers_per_block: size(it.regsPerBlock),
                threads_per_block: size(it.maxThreadsPerBlock),
                threads_per_multiprocessor: size(it.maxThreadsPerMultiProcessor),
                most_threads_per_grid: u32::MAX as usize,
                shared_per_block: it.sharedMemPerBlock,
                shared_per_block_opt_in: it.sharedMemPerBlock,
                shared_per_multiprocessor: it.maxSharedMemoryPerMultiProcessor,
            })
        })
    }
}

#[inline(always)]
fn allocation_id(runtime: &Runtime, memory: Handle) -> Result<u64> {
    // Documented as 64 bits. ROCm 6 writes the low 32.
    let (mut id, question) = (0u64, sys::HIP_POINTER_ATTRIBUTE_BUFFER_ID);
    // SAFETY: the output is a local, and HIP looks the address up without reading it.
    unsafe {
        call!(runtime, hipPointerGetAttribute((&raw mut id).cast(), question, memory.ptr()))?
    };
    Ok(id)
}

fn text(field: &[c_char; 256]) -> CString {
    CStr::from_bytes_until_nul(&field.map(|it| it as u8)).unwrap_or_default().into()
}
