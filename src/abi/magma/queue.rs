//! Queues, and the v1 interface's current queue.

use crate::abi::prelude::*;
use crate::abi::vendor::Vendor;
use crate::runtime::lifecycle;
use crate::runtime::queue_table::{self, Borrowed};

/// As in MAGMA, the queue's device becomes the thread's own.
fn create(
    device: Option<magma_device_t>,
    borrowed: Borrowed,
    queue_ptr: Host<*mut magma_queue_t>,
) -> Result<()> {
    let queue_ptr = queue_ptr.cleared(magma_queue_t::NULL)?;
    let device = device.map_or_else(runtime::Device::current, runtime::Device::select)?;
    queue_ptr.set(magma_queue_t(queue_table::create(&device, borrowed)?.address()));
    Ok(())
}

fn borrow(
    vendor: Vendor,
    device: magma_device_t,
    stream: Handle,
    handles: [Handle; 2],
    queue_ptr: Host<*mut magma_queue_t>,
) -> Result<()> {
    queue_ptr.cleared(magma_queue_t::NULL)?;
    if !(stream.is_null() && handles.iter().all(|it| it.is_null())) {
        vendor.require()?;
    }
    let [blas, sparse] = handles.map(|handle| Some(handle).filter(|it| !it.is_null()));
    create(Some(device), Borrowed { stream: Some(stream), blas, sparse }, queue_ptr)
}

fn native(vendor: Vendor, queue: Arg<magma_queue_t>) -> Result<&'static queue_table::Slot> {
    vendor.require().and_then(|()| queue.slot())
}

/// Creates a queue with its own stream, and makes its device current.
#[routine(fortran(scalars(queue_ptr)))]
fn magma_queue_create_internal(
    device: magma_device_t,
    queue_ptr: Host<*mut magma_queue_t>,
    caller: Caller,
) -> Result<()> {
    create(Some(device), Borrowed::default(), queue_ptr)
}

/// Creates a queue on the current device.
#[routine(legacy)]
fn magma_queue_create_v1_internal(
    queue_ptr: Host<*mut magma_queue_t>,
    caller: Caller,
) -> Result<()> {
    create(None, Borrowed::default(), queue_ptr)
}

/// Creates a queue on the caller's stream and handles, and makes its device current. They stay the
/// caller's. A NULL stream is the default stream; for a NULL handle the queue gets its own.
#[routine]
fn magma_queue_create_from_cuda_internal(
    device: magma_device_t,
    stream: cudaStream_t,
    cublas: cublasHandle_t,
    cusparse: cusparseHandle_t,
    queue_ptr: Host<*mut magma_queue_t>,
    caller: Caller,
) -> Result<()> {
    borrow(Vendor::Cuda, device, stream, [cublas, cusparse], queue_ptr)
}

/// Creates a queue on the caller's stream and handles, and makes its device current. They stay the
/// caller's. A NULL stream is the default stream; for a NULL handle the queue gets its own.
#[routine]
fn magma_queue_create_from_hip_internal(
    device: magma_device_t,
    stream: hipStream_t,
    hipblas: hipblasHandle_t,
    hipsparse: hipsparseHandle_t,
    queue_ptr: Host<*mut magma_queue_t>,
    caller: Caller,
) -> Result<()> {
    borrow(Vendor::Hip, device, stream, [hipblas, hipsparse], queue_ptr)
}

/// Destroys a queue; does nothing for NULL. Waits for the device unless all was borrowed.
#[routine(fortran)]
fn magma_queue_destroy_internal(queue: magma_queue_t, caller: Caller) -> Result<()> {
    if queue.0 == 0 { Ok(()) } else { queue_table::find(queue.0)?.destroy() }
}

/// Waits for the work in a queue.
#[routine(fortran)]
fn magma_queue_sync_internal(queue: Arg<magma_queue_t>, caller: Caller) -> Result<()> {
    queue.get()?.sync().or_else(Error::unless_exiting)
}

#[routine(fortran)]
fn magma_queue_get_device(queue: Arg<magma_queue_t>) -> Result<Int> {
    Ok(queue.slot()?.device() as Int)
}

#[routine]
fn magma_queue_get_cuda_stream(queue: Arg<magma_queue_t>) -> Result<cudaStream_t> {
    Ok(native(Vendor::Cuda, queue)?.stream())
}

#[routine]
fn magma_queue_get_cublas_handle(queue: Arg<magma_queue_t>) -> Result<cublasHandle_t> {
    Ok(native(Vendor::Cuda, queue)?.blas())
}

/// The queue's cuSPARSE handle. The first call loads cuSPARSE. NULL on the CPU back end.
#[routine]
fn magma_queue_get_cusparse_handle(queue: Arg<magma_queue_t>) -> Result<cusparseHandle_t> {
    native(Vendor::Cuda, queue)?.sparse()
}

#[routine]
fn magma_queue_get_hip_stream(queue: Arg<magma_queue_t>) -> Result<hipStream_t> {
    Ok(native(Vendor::Hip, queue)?.stream())
}

#[routine]
fn magma_queue_get_hipblas_handle(queue: Arg<magma_queue_t>) -> Result<hipblasHandle_t> {
    Ok(native(Vendor::Hip, queue)?.blas())
}

/// The queue's hipSPARSE handle. The first call loads hipSPARSE. NULL on the CPU back end.
#[routine]
fn magma_queue_get_hipsparse_handle(queue: Arg<magma_queue_t>) -> Result<hipsparseHandle_t> {
    native(Vendor::Hip, queue)?.sparse()
}

/// Sets the queue of the calling thread's v1 calls; NULL is the default stream.
#[routine(legacy)]
fn magmablasSetKernelStream(queue: magma_queue_t) -> Result<Status> {
    if queue.0 != 0 {
        queue_table::find(queue.0)?;
    }
    lifecycle::set_current_queue(queue.0);
    Ok(Status::SUCCESS)
}

/// What the calling thread last set, or NULL.
#[routine(legacy)]
fn magmablasGetKernelStream(queue_ptr: Host<*mut magma_queue_t>) -> Result<Status> {
    queue_ptr.output()?.set(magma_queue_t::current());
    Ok(Status::SUCCESS)
}

/// What the calling thread last set, or else the current device's queue on the default stream.
#[routine(legacy)]
fn magmablasGetQueue() -> Result<magma_queue_t> {
    Ok(magma_queue_t(match lifecycle::current_queue() {
        0 => queue_table::default_queue(&runtime::Device::current()?)?.address(),
        address => address,
    }))
}
