//! Queues, events and pinned memory.

use super::device::{CALLER, Device, Pointer, Release, Resource};
use super::scalar::Scalar;
use super::{Check, Outcome};

pub const CHECKS: &[Check] = &[
    ("waiting for a queue", |device| relay(device, |device, first, _, _| device.wait_for(first))),
    ("waiting for an event", |device| relay(device, wait_on_host)),
    ("a queue waiting for an event", |device| relay(device, wait_on_queue)),
];

/// Enough that a GPU is still uploading when a queue that did not wait reads the last entry.
const LEN: usize = 4 << 20;

/// Makes the second queue's later work follow the first's, perhaps with the event.
type Ordering = fn(&Device, &Resource, &Resource, &Resource) -> Outcome;

fn wait_on_host(
    device: &Device,
    _first: &Resource,
    _second: &Resource,
    event: &Resource,
) -> Outcome {
    // SAFETY: as declared in magma_v2.h.
    unsafe { call!(device.library, "magma_event_sync"(event.pointer)) }
}

fn wait_on_queue(
    device: &Device,
    _first: &Resource,
    second: &Resource,
    event: &Resource,
) -> Outcome {
    // SAFETY: as declared in magma_v2.h.
    unsafe { call!(device.library, "magma_queue_wait_event"(second.pointer, event.pointer)) }
}

/// One queue uploads an array from pinned memory, and another fetches its last entry.
fn relay(device: &Device, order: Ordering) -> Outcome {
    let (library, bytes) = (device.library, LEN * size_of::<f64>());
    let (first, second, memory) = (device.queue()?, device.queue()?, device.memory(bytes)?);
    let (sent, mut received) = (0.1f64, 0.0f64);
    // SAFETY: as declared in magma_v2.h; both arrays have LEN entries.
    unsafe {
        let event = device.own(Release::Value("magma_event_destroy"), |new| {
            call!(library, "magma_event_create"(new))
        })?;
        let pinned = device.own(Release::ValueAndCaller("magma_free_pinned_internal"), |new| {
            call!(library, "magma_malloc_pinned"(new, bytes))
        })?;
        pinned.pointer.write_bytes(0, bytes);
        let last = |array: &Resource| array.pointer.cast::<f64>().wrapping_add(LEN - 1);
        let copy = |name: &str, len: i32, from: Pointer, to: Pointer, queue: &Resource| {
            call!(
                library,
                [name](len, f64::BYTES, from, 1, to, 1, queue.pointer, CALLER, CALLER, 0)
            )
        };
        copy("magma_setvector_internal", LEN as i32, pinned.pointer, memory.pointer, &first)?;
        last(&pinned).write(sent);
        copy("magma_setvector_async_internal", LEN as i32, pinned.pointer, memory.pointer, &first)?;
        call!(library, "magma_event_record"(event.pointer, first.pointer))?;
        order(device, &first, &second, &event)?;
        copy(
            "magma_getvector_internal",
            1,
            last(&memory).cast(),
            (&raw mut received).cast(),
            &second,
        )?;
    }
    if received == sent {
        Ok(())
    } else {
        Err(format!("the second queue read {received}, not {sent}"))
    }
}
