//! Bare streams that report their failures, for the C++ headers to throw. QMCPACK makes a queue
//! for each walker, so these carry no BLAS handle.

use super::prelude::*;
use crate::base::Space;
use crate::base::{OnDevice, OnHost};
use crate::runtime::handles::{self, Holder};
use crate::runtime::{Completion, Location};

/// Creates a stream on the current device. It is ordered with the default stream.
#[routine]
fn magmars_stream_create(stream: Host<*mut magmars_stream_t>) -> Result<Status> {
    let stream = stream.cleared(Handle::NULL)?;
    stream.set(handles::take(&runtime::Device::current()?, HandleKind::Stream, Holder::Caller)?);
    Ok(Status::SUCCESS)
}

/// Destroys a stream; its work still finishes. Does nothing for NULL.
#[routine]
fn magmars_stream_destroy(stream: magmars_stream_t) -> Result<Status> {
    handles::destroy(HandleKind::Stream, stream).map(|()| Status::SUCCESS)
}

/// Waits for the work on a stream; NULL is the default stream.
#[routine]
fn magmars_stream_sync(stream: magmars_stream_t) -> Result<Status> {
    Queue::of_stream(stream)?.sync().map(|()| Status::SUCCESS)
}

/// Enqueues a copy between any two kinds of memory.
#[routine]
fn magmars_memcpy_async(
    target: Arg<*mut c_void>,
    source: Arg<*const c_void>,
    bytes: usize,
    stream: magmars_stream_t,
) -> Result<Status> {
    fn copy<S: Space, D: Space>(
        queue: &Queue,
        source: Arg<*const c_void>,
        target: Arg<*mut c_void>,
        bytes: usize,
    ) -> Result<()> {
        let target = target.in_space::<D>().bytes(bytes)?;
        queue.copy(source.in_space::<S>().bytes(bytes)?, target, Completion::Enqueued)
    }
    let queue = Queue::of_stream(stream)?;
    let is_pageable =
        |address| Ok::<_, Error>(queue.device().backend().locate(address)? == Location::Pageable);
    let copy = match (is_pageable(source.value())?, is_pageable(target.value())?) {
        (true, true) => copy::<OnHost, OnHost>,
        (true, false) => copy::<OnHost, OnDevice>,
        (false, true) => copy::<OnDevice, OnHost>,
        (false, false) => copy::<OnDevice, OnDevice>,
    };
    copy(&queue, source, target, bytes).map(|()| Status::SUCCESS)
}
