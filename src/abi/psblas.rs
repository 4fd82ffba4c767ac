//! PSBLAS's CUDA environment routines, under their names in its manual. Its bare internal names
//! (`getDevice`, `gpuInit`…) are left out: preloaded, they would capture strangers' functions.

use super::prelude::*;
use crate::base::fork::Lock;
use crate::runtime::{Properties, lifecycle, placement};

/// Our share of the runtime's init count, so that a stray exit cannot undo a `magma_init`.
static INITS: Lock<usize> = Lock::new(0);

fn figure(of: impl Fn(&Properties) -> usize) -> Result<c_int> {
    Ok(of(runtime::Device::current_properties()?) as c_int)
}

/// Starts the runtime and selects `device`. If that is negative, it selects `process_index` modulo
/// the number of devices; if that is negative too, the index comes from the MPI or Slurm launcher.
#[routine]
fn psb_cuda_init(process_index: c_int, device: c_int) -> Result<()> {
    let index = usize::try_from(process_index).unwrap_or_else(|_| placement::launcher_rank());
    let default = index % runtime::backend()?.device_count();
    runtime::Device::select(if device < 0 { default as c_int } else { device })?;
    lifecycle::init()?;
    *INITS.lock() += 1;
    Ok(())
}

/// Waits for the device and undoes one psb_cuda_init. It resets nothing: other code may be using
/// the device.
#[routine]
fn psb_cuda_exit() -> Result<()> {
    let mut inits = INITS.lock();
    let Some(remaining) = inits.checked_sub(1) else { return Ok(()) };
    *inits = remaining;
    drop(inits);
    runtime::Device::current().and_then(|device| device.sync()).or_else(Error::unless_exiting)?;
    // The count is 0 only if the program has called magma_finalize once too often.
    let _ = lifecycle::finalize();
    Ok(())
}

/// Waits for all work on the current device.
#[routine]
fn psb_cuda_DeviceSync() -> Result<()> {
    runtime::Device::current()?.sync()
}

#[routine]
fn psb_cuda_getDeviceCount() -> Result<c_int> {
    Ok(runtime::backend()?.device_count() as c_int)
}

#[routine]
fn psb_cuda_getDevice() -> Result<c_int> {
    Ok(runtime::backend()?.current_device()? as c_int)
}

/// Makes a device the calling thread's own. Returns 0, or a negative code.
#[routine]
fn psb_cuda_setDevice(dev: c_int) -> Result<Status> {
    runtime::Device::select(dev).map(|_| Status::SUCCESS)
}

/// 1 if the host and the device share one address space, else 0.
#[routine]
fn psb_cuda_DeviceHasUVA() -> Result<c_int> {
    figure(|it| it.unified_addressing.into())
}

#[routine]
fn psb_cuda_WarpSize() -> Result<c_int> {
    figure(|it| it.warp_size)
}

#[routine]
fn psb_cuda_MultiProcessors() -> Result<c_int> {
    figure(|it| it.multiprocessors)
}

#[routine]
fn psb_cuda_MaxThreadsPerMP() -> Result<c_int> {
    figure(|it| it.threads_per_multiprocessor)
}

#[routine]
fn psb_cuda_MaxRegistersPerBlock() -> Result<c_int> {
    figure(|it| it.registers_per_block)
}

/// In kHz.
#[routine]
fn psb_cuda_MemoryClockRate() -> Result<c_int> {
    figure(|it| it.memory_clock_khz)
}

/// In bits.
#[routine]
fn psb_cuda_MemoryBusWidth() -> Result<c_int> {
    figure(|it| it.memory_bus_bits)
}

/// In MB/s: two transfers per clock over the bus.
#[routine]
fn psb_cuda_MemoryPeakBandwidth() -> Result<f64> {
    let device = runtime::Device::current_properties()?;
    Ok(2.0 * (device.memory_clock_khz as f64 / 1000.0) * (device.memory_bus_bits as f64 / 8.0))
}

/// The current device's name, which stays valid.
#[routine]
fn psb_cuda_DeviceName() -> Result<*const c_char> {
    Ok(runtime::Device::current_properties()?.name.as_ptr())
}
