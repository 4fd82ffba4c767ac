//! Devices and their primary contexts, which we share with the CUDA runtime.

use super::Cuda;
use super::library::Libcuda;
use crate::backend::driver::idle_workspace_limit;
use crate::backend::library::call;
use crate::backend::{Handle, MatrixUnit, Properties, Visit};
use crate::base::Result;
use crate::base::fork::Lock;
use cudarc::driver::sys::{self, CUcontext, CUdevice_attribute as Attribute};
use once_cell::sync::OnceCell;
use std::ffi::CStr;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicU64, Ordering};

const NO_GENERATION: u64 = u64::MAX;

pub struct Device {
    ordinal: i32,
    /// The primary context, once retained. We never release it.
    context: Lock<Handle>,
    /// The context's id, which `cudaDeviceReset` changes.
    generation: AtomicU64,
    properties: OnceCell<Properties>,
    /// The workspace pool and the generation that made it; null if the device has no pools.
    pool: Lock<Option<(Handle, u64)>>,
}

impl Device {
    pub fn new(ordinal: usize) -> Self {
        Self {
            ordinal: ordinal as i32,
            context: Lock::new(Handle::NULL),
            generation: AtomicU64::new(NO_GENERATION),
            properties: OnceCell::new(),
            pool: Lock::new(None),
        }
    }

    /// The primary context and its generation, started if it is new or has been reset.
    pub fn activate(&self, driver: &Libcuda) -> Result<(CUcontext, u64)> {
        let mut retained = self.context.lock();
        let (mut context, mut flags, mut active, mut id) = (retained.ptr(), 0, 0, 0);
        // SAFETY: the outputs are locals.
        unsafe {
            call!(driver, cuDevicePrimaryCtxGetState(self.ordinal, &mut flags, &mut active))?;
            if retained.is_null() || active == 0 {
                call!(driver, cuDevicePrimaryCtxRetain(&mut context, self.ordinal))?;
                *retained = Handle::from_ptr(context);
            }
            call!(driver, cuCtxGetId(context, &mut id))?;
        }
        self.generation.store(id, Ordering::Relaxed);
        Ok((context, id))
    }

    pub fn running_generation(&self, driver: &Libcuda) -> Option<u64> {
        let (context, mut id) = (*self.context.lock(), 0);
        // SAFETY: the output is a local. A context that has been reset has no id.
        (!context.is_null() && unsafe { call!(driver, cuCtxGetId(context.ptr(), &mut id)) }.is_ok())
            .then_some(id)
    }

    pub fn attribute(&self, driver: &Libcuda, attribute: Attribute) -> Result<usize> {
        let mut value = 0;
        // SAFETY: the output is a local.
        unsafe { call!(driver, cuDeviceGetAttribute(&mut value, attribute, self.ordinal))? };
        Ok(value.max(0) as usize)
    }

    pub fn properties(&self, driver: &Libcuda) -> Result<&Properties> {
        use Attribute::*;
        self.properties.get_or_try_init(|| {
            let (mut name, mut memory) = ([0u8; 256], 0);
            // SAFETY: the outputs are locals, and the name's last byte stays 0.
            unsafe {
                call!(driver, cuDeviceGetName(name.as_mut_ptr().cast(), 255, self.ordinal))?;
                call!(driver, cuDeviceTotalMem_v2(&mut memory, self.ordinal))?;
            }
            let get = |attribute| self.attribute(driver, attribute);
            let capability = (
                get(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?,
                get(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?,
            );
            Ok(Properties {
                name: CStr::from_bytes_until_nul(&name).unwrap_or_default().into(),
                architecture: format!("sm_{}{}", capability.0, capability.1),
                memory,
                most_threads_per_grid: usize::MAX,
                capability,
                matrix_unit: match capability {
                    (8..=10, 0) => MatrixUnit::Fast,
                    (8.., _) => MatrixUnit::Slow,
                    _ => MatrixUnit::Absent,
                },
                clock_khz: get(CU_DEVICE_ATTRIBUTE_CLOCK_RATE)?,
                memory_clock_khz: get(CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE)?,
                memory_bus_bits: get(CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH)?,
                unified_addressing: get(CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING)? != 0,
                warp_size: get(CU_DEVICE_ATTRIBUTE_WARP_SIZE)?,
                registers_per_block: get(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK)?,
                multiprocessors: get(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?,
                threads_per_block: get(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK)?,
                threads_per_multiprocessor: get(
                    CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR,
                )?,
                shared_per_block: get(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK)?,
                shared_per_block_opt_in: get(
                    CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN,
                )?,
                shared_per_multiprocessor: get(
                    CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR,
                )?,
            })
        })
    }

    /// The workspace pool if it has been made.
    pub fn existing_pool(&self) -> Option<Handle> {
        let generation = self.generation.load(Ordering::Relaxed);
        self.pool.lock().filter(|&(_, made_in)| made_in == generation).map(|(pool, _)| pool)
    }

    /// A pool of our own, so that the settings of the program's default pool stay its own.
    pub fn pool(&self, driver: &Libcuda) -> Result<Handle> {
        let generation = self.generation.load(Ordering::Relaxed);
        let mut slot = self.pool.lock();
        match *slot {
            Some((pool, made_in)) if made_in == generation => Ok(pool),
            _ => Ok(slot.insert((self.create_pool(driver)?, generation)).0),
        }
    }

    fn create_pool(&self, driver: &Libcuda) -> Result<Handle> {
        if self.attribute(driver, Attribute::CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED)? == 0 {
            return Ok(Handle::NULL);
        }
        let mut kept = idle_workspace_limit(self.properties(driver)?) as u64;
        let threshold = sys::CUmemPool_attribute::CU_MEMPOOL_ATTR_RELEASE_THRESHOLD;
        let mut pool = null_mut();
        // SAFETY: every field of the properties allows 0, and the outputs are locals.
        unsafe {
            let mut properties: sys::CUmemPoolProps = std::mem::zeroed();
            properties.allocType = sys::CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED;
            properties.location.type_ = sys::CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE;
            properties.location.id = self.ordinal;
            call!(driver, cuMemPoolCreate(&mut pool, &properties))?;
            call!(driver, cuMemPoolSetAttribute(pool, threshold, (&raw mut kept).cast()))
                .inspect_err(|_| _ = call!(driver, cuMemPoolDestroy(pool)))?;
        }
        Ok(Handle::from_ptr(pool))
    }
}

impl Cuda {
    /// The thread's device if its context is one that we know. This is on the path of every call.
    #[inline(always)]
    pub(super) fn known_context(&self) -> Option<Visit> {
        let mut id = 0;
        // SAFETY: the output is a local; a null context means the current one.
        unsafe { call!(self.driver, cuCtxGetId(null_mut(), &mut id)) }.ok()?;
        let device =
            self.devices.iter().position(|it| it.generation.load(Ordering::Relaxed) == id)?;
        Some(Visit { device, generation: id, previous: None })
    }

    /// The thread's context and its device. Like the CUDA runtime, a thread starts on device 0.
    pub(super) fn current_context(&self) -> Result<(CUcontext, usize)> {
        let (mut context, mut device) = (null_mut(), 0);
        // SAFETY: the output is a local.
        unsafe { call!(self.driver, cuCtxGetCurrent(&mut context))? };
        if context.is_null() {
            return Ok((context, 0));
        }
        if let Some(known) = self.devices.iter().position(|it| it.context.lock().ptr() == context) {
            return Ok((context, known));
        }
        // SAFETY: the output is a local.
        unsafe { call!(self.driver, cuCtxGetDevice(&mut device))? };
        Ok((context, device as usize))
    }

    pub(super) fn make_current(&self, context: CUcontext) -> Result<()> {
        // SAFETY: the context is null or came from the driver.
        unsafe { call!(self.driver, cuCtxSetCurrent(context)) }
    }

    #[cold]
    pub(super) fn switch_context(&self, device: Option<usize>) -> Result<Visit> {
        let (current, current_device) = self.current_context()?;
        let device = device.unwrap_or(current_device);
        let (context, generation) = self.devices[device].activate(&self.driver)?;
        self.make_current(context)?;
        let stays = context == current || (current.is_null() && device == current_device);
        Ok(Visit { device, generation, previous: (!stays).then(|| Handle::from_ptr(current)) })
    }
}
