//! Events. They are the vendor's own, and the caller may bring its own.

use crate::abi::prelude::*;
use crate::runtime::handles::{self, Holder};

fn create(kind: HandleKind, event_ptr: Host<*mut magma_event_t>) -> Result<()> {
    let event_ptr = event_ptr.cleared(Handle::NULL)?;
    event_ptr.set(handles::take(&runtime::Device::current()?, kind, Holder::Caller)?);
    Ok(())
}

fn present(event: Arg<magma_event_t>) -> Result<Handle> {
    event.require(!event.value().is_null(), "is NULL").map(|()| event.value())
}

/// Creates an event on the current device that also records the time.
#[routine]
fn magma_event_create(event_ptr: Host<*mut magma_event_t>) -> Result<()> {
    create(HandleKind::TimedEvent, event_ptr)
}

/// Creates an event on the current device.
#[routine]
fn magma_event_create_untimed(event_ptr: Host<*mut magma_event_t>) -> Result<()> {
    create(HandleKind::Event, event_ptr)
}

/// Destroys an event; does nothing for NULL.
#[routine]
fn magma_event_destroy(event: magma_event_t) -> Result<()> {
    handles::destroy(HandleKind::Event, event)
}

/// Makes the event stand for the work that is now in the queue.
#[routine]
fn magma_event_record(event: Arg<magma_event_t>, queue: Arg<magma_queue_t>) -> Result<()> {
    queue.get()?.record(present(event)?)
}

/// Waits for the event's work.
#[routine]
fn magma_event_sync(event: Arg<magma_event_t>) -> Result<()> {
    let event = present(event)?;
    handles::vet(HandleKind::Event, event)?.backend().sync_event(event)
}

/// Makes the queue's later work wait for the event's work.
#[routine]
fn magma_queue_wait_event(queue: Arg<magma_queue_t>, event: Arg<magma_event_t>) -> Result<()> {
    queue.get()?.wait_for(present(event)?)
}
