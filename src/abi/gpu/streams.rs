//! Streams and BLAS handles. They are the vendor's own, and the caller may bring its own.

use crate::abi::prelude::*;
use crate::runtime::handles::{self, Holder};
use std::ptr::null_mut;

fn create(kind: HandleKind, ptr: Host<*mut *mut c_void>) -> Result<()> {
    let ptr = ptr.cleared(null_mut())?;
    ptr.set(handles::take(&runtime::Device::current()?, kind, Holder::Caller)?.ptr());
    Ok(())
}

fn destroy(kind: HandleKind, ptr: Host<*mut *mut c_void>) -> Result<()> {
    handles::destroy(kind, Handle::from_ptr(ptr.take(null_mut())?))
}

/// Creates a stream on the current device. It is ordered with the default stream.
#[routine]
fn gpu_stream_create(ptr: Host<*mut *mut c_void>) -> Result<()> {
    create(HandleKind::Stream, ptr)
}

/// Destroys a stream and sets `*ptr` to NULL. Does nothing if it is NULL already.
#[routine]
fn gpu_stream_destroy(ptr: Host<*mut *mut c_void>) -> Result<()> {
    destroy(HandleKind::Stream, ptr)
}

/// Creates a BLAS handle on the current device's default stream.
#[routine]
fn gpu_blas_create(ptr: Host<*mut *mut c_void>) -> Result<()> {
    create(HandleKind::Blas, ptr)
}

/// Waits for the device, destroys a BLAS handle and sets `*ptr` to NULL.
/// Does nothing if it is NULL already.
#[routine]
fn gpu_blas_destroy(ptr: Host<*mut *mut c_void>) -> Result<()> {
    destroy(HandleKind::Blas, ptr)
}

/// Sends a BLAS handle's work to a stream; NULL is the default stream.
#[routine]
fn gpu_set_stream(handle: *mut c_void, stream: *mut c_void) -> Result<()> {
    let (blas, stream) = (Handle::from_ptr(handle), Handle::from_ptr(stream));
    let device = handles::vet(HandleKind::Blas, blas)?;
    if !stream.is_null() {
        handles::vet_on(&device, HandleKind::Stream, stream)?;
    }
    device.backend().bind_stream(HandleKind::Blas, blas, stream)
}

/// Waits for all work on the current device.
#[routine]
fn gpu_synchronize() -> Result<()> {
    runtime::Device::current()?.sync()
}

/// Waits for the work on a stream; NULL is the default stream.
#[routine]
fn gpu_stream_synchronize(stream: *mut c_void) -> Result<()> {
    Queue::of_stream(Handle::from_ptr(stream))?.sync()
}
