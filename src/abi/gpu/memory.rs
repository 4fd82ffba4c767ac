//! Devices, memory and copies.

use crate::abi::prelude::*;
use crate::runtime::Completion;
use std::ptr::null_mut;

/// The number of GPUs: 0 on the CPU back end, where everything else still works.
#[routine]
fn gpu_ndevices() -> Result<c_int> {
    let backend = runtime::backend()?;
    Ok(if backend.is_gpu() { backend.device_count() as c_int } else { 0 })
}

/// Makes a device the calling thread's own.
#[routine]
fn gpu_set_device(igpu: i32) -> Result<()> {
    runtime::Device::select(igpu).map(drop)
}

/// The current device's free and total bytes.
#[routine]
fn gpu_get_memory(free: Host<*mut usize>, total: Host<*mut usize>) -> Result<()> {
    let (free, total) = (free.cleared(0)?, total.cleared(0)?);
    let bytes = runtime::Device::current()?.memory_info()?;
    free.set(bytes.0);
    total.set(bytes.1);
    Ok(())
}

/// Allocates `size` bytes on the current device.
#[routine]
fn gpu_allocate(ptr: Host<*mut *mut c_void>, size: Arg<i64>) -> Result<()> {
    let (ptr, size) = (ptr.cleared(null_mut())?, size.size()?);
    ptr.set(runtime::Device::current()?.allocate(size)?);
    Ok(())
}

/// Frees device memory and sets `*ptr` to NULL. Does nothing if it is NULL already.
#[routine([gpu_deallocate], [gpu_free])]
fn deallocate(ptr: Host<*mut *mut c_void>) -> Result<()> {
    let memory = ptr.take(null_mut())?;
    // SAFETY: the caller gives the memory up.
    unsafe { runtime::Device::free(memory) }
}

/// Copies `n` bytes to the device, as cudaMemcpy does.
#[routine]
fn gpu_upload(
    cpu_ptr: Host<*const c_void>,
    gpu_ptr: Device<*mut c_void>,
    n: Arg<i64>,
) -> Result<()> {
    let n = n.size()?;
    let (source, target) = (cpu_ptr.bytes(n)?, gpu_ptr.bytes(n)?);
    Queue::default_stream()?.copy(source, target, Completion::Plain)
}

/// Copies `n` bytes to the host, as cudaMemcpy does.
#[routine]
fn gpu_download(
    gpu_ptr: Device<*const c_void>,
    cpu_ptr: Host<*mut c_void>,
    n: Arg<i64>,
) -> Result<()> {
    let n = n.size()?;
    let (source, target) = (gpu_ptr.bytes(n)?, cpu_ptr.bytes(n)?);
    Queue::default_stream()?.copy(source, target, Completion::Plain)
}

/// Copies `n` bytes on the device, as cudaMemcpy does.
#[routine]
fn gpu_copy(
    gpu_ptr_src: Device<*const c_void>,
    gpu_ptr_dest: Device<*mut c_void>,
    n: Arg<i64>,
) -> Result<()> {
    let n = n.size()?;
    let (source, target) = (gpu_ptr_src.bytes(n)?, gpu_ptr_dest.bytes(n)?);
    Queue::default_stream()?.copy(source, target, Completion::Plain)
}
