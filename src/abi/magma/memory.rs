//! Device, pinned and plain host memory.

use crate::abi::prelude::*;
use crate::base::heap;
use crate::runtime::Location;
use std::ptr::null_mut;

/// A cache line, as MAGMA gives.
const HOST_ALIGNMENT: usize = 64;

/// Allocates on the current device. The memory is the vendor's plain kind: cudaFree takes it too.
#[routine]
fn magma_malloc(ptr_ptr: Host<*mut *mut c_void>, bytes: usize) -> Result<Status> {
    allocate_on_device(ptr_ptr, bytes)
}

pub(super) fn allocate_on_device(ptr_ptr: Host<*mut *mut c_void>, bytes: usize) -> Result<Status> {
    ptr_ptr.cleared(null_mut())?.set(runtime::Device::current()?.allocate(bytes)?);
    Ok(Status::SUCCESS)
}

/// Allocates page-locked host memory that every device can address.
#[routine]
fn magma_malloc_pinned(ptr_ptr: Host<*mut *mut c_void>, bytes: usize) -> Result<Status> {
    allocate_pinned(ptr_ptr, bytes)
}

pub(super) fn allocate_pinned(ptr_ptr: Host<*mut *mut c_void>, bytes: usize) -> Result<Status> {
    ptr_ptr.cleared(null_mut())?.set(runtime::Device::current()?.allocate_pinned(bytes)?);
    Ok(Status::SUCCESS)
}

/// Allocates host memory, aligned to 64 bytes.
#[routine]
fn magma_malloc_cpu(ptr_ptr: Host<*mut *mut c_void>, bytes: usize) -> Result<Status> {
    allocate_on_host(ptr_ptr, bytes)
}

pub(super) fn allocate_on_host(ptr_ptr: Host<*mut *mut c_void>, bytes: usize) -> Result<Status> {
    let ptr_ptr = ptr_ptr.cleared(null_mut())?;
    let memory = heap::allocate_aligned(bytes.max(16), HOST_ALIGNMENT);
    ptr_ptr.set(memory.ok_or_else(|| Error::HostMemory(format!("{bytes} bytes")))?);
    Ok(Status::SUCCESS)
}

/// Waits for the device, then frees device memory; does nothing for NULL.
#[routine(fortran(addresses(ptr)))]
fn magma_free_internal(ptr: *mut c_void, caller: Caller) -> Result<Status> {
    // SAFETY: the caller gives the memory up.
    unsafe { runtime::Device::free(ptr) }.map(|()| Status::SUCCESS)
}

/// Frees page-locked memory; does nothing for NULL.
#[routine(fortran(addresses(ptr)))]
fn magma_free_pinned_internal(ptr: *mut c_void, caller: Caller) -> Result<Status> {
    // SAFETY: the caller gives the memory up.
    unsafe { runtime::Device::free_pinned(ptr) }.map(|()| Status::SUCCESS)
}

/// Frees memory from magma_malloc_cpu or malloc.
#[routine(fortran(addresses(ptr)))]
fn magma_free_cpu(ptr: *mut c_void) -> Result<Status> {
    // SAFETY: the caller gives the memory up.
    unsafe { libc::free(ptr) };
    Ok(Status::SUCCESS)
}

/// The current device's free and total bytes.
#[routine]
fn magma_mem_info(free_mem: Host<*mut usize>, total_mem: Host<*mut usize>) -> Result<Status> {
    let (free, total) = (free_mem.output()?, total_mem.output()?);
    let bytes = runtime::Device::current()?.memory_info()?;
    free.set(bytes.0);
    total.set(bytes.1);
    Ok(Status::SUCCESS)
}

/// The free bytes on a queue's device.
#[routine(fortran)]
fn magma_mem_size(queue: Arg<magma_queue_t>) -> Result<usize> {
    Ok(queue.get()?.device().memory_info()?.0)
}

/// Sets `count` bytes of device memory to `value`, and waits.
#[routine]
fn magma_memset(ptr: Device<*mut c_void>, value: c_int, count: usize) -> Result<Status> {
    let (bytes, queue) = (ptr.bytes(count)?, Queue::default_stream()?);
    queue.fill(bytes, value as u8)?;
    queue.sync().map(|()| Status::SUCCESS)
}

/// Sets `count` bytes of device memory to `value`, in the queue's order.
#[routine]
fn magma_memset_async(
    ptr: Device<*mut c_void>,
    value: c_int,
    count: usize,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let bytes = ptr.bytes(count)?;
    queue.get()?.fill(bytes, value as u8).map(|()| Status::SUCCESS)
}

/// 1 for an address in device memory, 0 for any other, and -1 if that cannot be told.
#[routine]
fn magma_is_devptr(ptr: *const c_void) -> Result<Int> {
    Ok(match runtime::backend().and_then(|backend| backend.locate(ptr)) {
        Ok(location) => matches!(location, Location::Device(_)).into(),
        Err(_) => -1,
    })
}
