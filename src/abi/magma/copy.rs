//! Copies of vectors and matrices: set is to the device, get is to the host, copy is on the device.

use crate::abi::argument::Pointer;
use crate::abi::prelude::*;
use crate::base::Space;
use crate::runtime::Completion::{self, Enqueued, Finished};

/// An array and its leading dimension, or a vector and its increment.
pub(super) type Strided<P, S> = (Argument<P, S>, Arg<Int>);

pub(super) fn copy<P: Pointer, Q: Pointer, S: Space, D: Space>(
    shape: (usize, usize),
    elem_size: Arg<Int>,
    source: Strided<P, S>,
    target: Strided<Q, D>,
    queue: magma_queue_t,
    completion: Completion,
) -> Result<()> {
    let entry_bytes = elem_size.at_least(1)?;
    let source = source.0.byte_matrix(shape, entry_bytes, source.1)?;
    let target = target.0.byte_matrix(shape, entry_bytes, target.1)?;
    Queue::at(queue.0)?.copy(source, target, completion)
}

#[routine]
fn magma_setvector_internal(
    n: Arg<Int>,
    elem_size: Arg<Int>,
    hx: Host<*const c_void>,
    incx: Arg<Int>,
    dy: Device<*mut c_void>,
    incy: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((1, n.size()?), elem_size, (hx, incx), (dy, incy), queue, Finished)
}

#[routine]
fn magma_setvector_async_internal(
    n: Arg<Int>,
    elem_size: Arg<Int>,
    hx: Host<*const c_void>,
    incx: Arg<Int>,
    dy: Device<*mut c_void>,
    incy: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((1, n.size()?), elem_size, (hx, incx), (dy, incy), queue, Enqueued)
}

#[routine(legacy)]
fn magma_setvector_v1_internal(
    n: Arg<Int>,
    elem_size: Arg<Int>,
    hx: Host<*const c_void>,
    incx: Arg<Int>,
    dy: Device<*mut c_void>,
    incy: Arg<Int>,
    caller: Caller,
) -> Result<()> {
    copy((1, n.size()?), elem_size, (hx, incx), (dy, incy), magma_queue_t::current(), Finished)
}

#[routine]
fn magma_getvector_internal(
    n: Arg<Int>,
    elem_size: Arg<Int>,
    dx: Device<*const c_void>,
    incx: Arg<Int>,
    hy: Host<*mut c_void>,
    incy: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((1, n.size()?), elem_size, (dx, incx), (hy, incy), queue, Finished)
}

#[routine]
fn magma_getvector_async_internal(
    n: Arg<Int>,
    elem_size: Arg<Int>,
    dx: Device<*const c_void>,
    incx: Arg<Int>,
    hy: Host<*mut c_void>,
    incy: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((1, n.size()?), elem_size, (dx, incx), (hy, incy), queue, Enqueued)
}

#[routine(legacy)]
fn magma_getvector_v1_internal(
    n: Arg<Int>,
    elem_size: Arg<Int>,
    dx: Device<*const c_void>,
    incx: Arg<Int>,
    hy: Host<*mut c_void>,
    incy: Arg<Int>,
    caller: Caller,
) -> Result<()> {
    copy((1, n.size()?), elem_size, (dx, incx), (hy, incy), magma_queue_t::current(), Finished)
}

#[routine]
fn magma_copyvector_internal(
    n: Arg<Int>,
    elem_size: Arg<Int>,
    dx: Device<*const c_void>,
    incx: Arg<Int>,
    dy: Device<*mut c_void>,
    incy: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((1, n.size()?), elem_size, (dx, incx), (dy, incy), queue, Finished)
}

#[routine]
fn magma_copyvector_async_internal(
    n: Arg<Int>,
    elem_size: Arg<Int>,
    dx: Device<*const c_void>,
    incx: Arg<Int>,
    dy: Device<*mut c_void>,
    incy: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((1, n.size()?), elem_size, (dx, incx), (dy, incy), queue, Enqueued)
}

#[routine(legacy)]
fn magma_copyvector_v1_internal(
    n: Arg<Int>,
    elem_size: Arg<Int>,
    dx: Device<*const c_void>,
    incx: Arg<Int>,
    dy: Device<*mut c_void>,
    incy: Arg<Int>,
    caller: Caller,
) -> Result<()> {
    copy((1, n.size()?), elem_size, (dx, incx), (dy, incy), magma_queue_t::current(), Finished)
}

#[routine]
fn magma_setmatrix_internal(
    m: Arg<Int>,
    n: Arg<Int>,
    elem_size: Arg<Int>,
    ha: Host<*const c_void>,
    lda: Arg<Int>,
    db: Device<*mut c_void>,
    lddb: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((m.size()?, n.size()?), elem_size, (ha, lda), (db, lddb), queue, Finished)
}

#[routine]
fn magma_setmatrix_async_internal(
    m: Arg<Int>,
    n: Arg<Int>,
    elem_size: Arg<Int>,
    ha: Host<*const c_void>,
    lda: Arg<Int>,
    db: Device<*mut c_void>,
    lddb: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((m.size()?, n.size()?), elem_size, (ha, lda), (db, lddb), queue, Enqueued)
}

/// As in MAGMA, the v1 matrix copies use the default stream and not the current queue.
#[routine(legacy)]
fn magma_setmatrix_v1_internal(
    m: Arg<Int>,
    n: Arg<Int>,
    elem_size: Arg<Int>,
    ha: Host<*const c_void>,
    lda: Arg<Int>,
    db: Device<*mut c_void>,
    lddb: Arg<Int>,
    caller: Caller,
) -> Result<()> {
    copy((m.size()?, n.size()?), elem_size, (ha, lda), (db, lddb), magma_queue_t::NULL, Finished)
}

#[routine]
fn magma_getmatrix_internal(
    m: Arg<Int>,
    n: Arg<Int>,
    elem_size: Arg<Int>,
    da: Device<*const c_void>,
    ldda: Arg<Int>,
    hb: Host<*mut c_void>,
    ldb: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((m.size()?, n.size()?), elem_size, (da, ldda), (hb, ldb), queue, Finished)
}

#[routine]
fn magma_getmatrix_async_internal(
    m: Arg<Int>,
    n: Arg<Int>,
    elem_size: Arg<Int>,
    da: Device<*const c_void>,
    ldda: Arg<Int>,
    hb: Host<*mut c_void>,
    ldb: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((m.size()?, n.size()?), elem_size, (da, ldda), (hb, ldb), queue, Enqueued)
}

#[routine(legacy)]
fn magma_getmatrix_v1_internal(
    m: Arg<Int>,
    n: Arg<Int>,
    elem_size: Arg<Int>,
    da: Device<*const c_void>,
    ldda: Arg<Int>,
    hb: Host<*mut c_void>,
    ldb: Arg<Int>,
    caller: Caller,
) -> Result<()> {
    copy((m.size()?, n.size()?), elem_size, (da, ldda), (hb, ldb), magma_queue_t::NULL, Finished)
}

#[routine]
fn magma_copymatrix_internal(
    m: Arg<Int>,
    n: Arg<Int>,
    elem_size: Arg<Int>,
    da: Device<*const c_void>,
    ldda: Arg<Int>,
    db: Device<*mut c_void>,
    lddb: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((m.size()?, n.size()?), elem_size, (da, ldda), (db, lddb), queue, Finished)
}

#[routine]
fn magma_copymatrix_async_internal(
    m: Arg<Int>,
    n: Arg<Int>,
    elem_size: Arg<Int>,
    da: Device<*const c_void>,
    ldda: Arg<Int>,
    db: Device<*mut c_void>,
    lddb: Arg<Int>,
    queue: magma_queue_t,
    caller: Caller,
) -> Result<()> {
    copy((m.size()?, n.size()?), elem_size, (da, ldda), (db, lddb), queue, Enqueued)
}

#[routine(legacy)]
fn magma_copymatrix_v1_internal(
    m: Arg<Int>,
    n: Arg<Int>,
    elem_size: Arg<Int>,
    da: Device<*const c_void>,
    ldda: Arg<Int>,
    db: Device<*mut c_void>,
    lddb: Arg<Int>,
    caller: Caller,
) -> Result<()> {
    copy((m.size()?, n.size()?), elem_size, (da, ldda), (db, lddb), magma_queue_t::NULL, Finished)
}
