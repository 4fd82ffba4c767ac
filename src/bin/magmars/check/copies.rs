//! MAGMA's copies: to the device, across it and back, with another padding at each stop.

use super::device::{CALLER, Device, Pointer};
use super::reference::Matrix;
use super::scalar::Scalar;
use super::{Check, Outcome};

pub const CHECKS: &[Check] = &[
    ("vector copies", |device| round_trip(device, "vector", (1, 1001))),
    ("matrix copies", |device| round_trip(device, "matrix", (67, 45))),
    ("asynchronous matrix copies", |device| round_trip(device, "matrix_async", (67, 45))),
    // Past the size from which a GPU's pageable copies are staged through pinned buffers.
    ("large pageable copies", |device| round_trip(device, "matrix", (2053, 1531))),
];

/// A vector is a matrix of one row, whose leading dimension is its increment.
fn round_trip(device: &Device, kind: &str, shape: (usize, usize)) -> Outcome {
    let [source, first, second, target] =
        [1, 2, 3, 4].map(|it| Matrix::<f64>::random(shape, it, it as u64));
    let (queue, on_first, on_second) =
        (device.queue()?, device.upload(&first)?, device.upload(&second)?);
    let mut result = target.data.clone();
    let stops: [(Pointer, usize); 4] = [
        (source.data.as_ptr().cast_mut().cast(), source.ld),
        (on_first.pointer, first.ld),
        (on_second.pointer, second.ld),
        (result.as_mut_ptr().cast(), target.ld),
    ];
    let (library, m, n) = (device.library, shape.0 as i32, shape.1 as i32);
    for (verb, leg) in ["set", "copy", "get"].into_iter().zip(stops.windows(2)) {
        let name = format!("magma_{verb}{kind}_internal");
        let [(from, from_ld), (to, to_ld)] = [leg[0], leg[1]].map(|(it, ld)| (it, ld as i32));
        // SAFETY: each array has this shape and its own leading dimension, and outlives the copy.
        unsafe {
            if kind == "vector" {
                call!(
                    library,
                    [name](
                        n,
                        f64::BYTES,
                        from,
                        from_ld,
                        to,
                        to_ld,
                        queue.pointer,
                        CALLER,
                        CALLER,
                        0
                    )
                )?;
            } else {
                call!(
                    library,
                    [name](
                        m,
                        n,
                        f64::BYTES,
                        from,
                        from_ld,
                        to,
                        to_ld,
                        queue.pointer,
                        CALLER,
                        CALLER,
                        0
                    )
                )?;
            }
        }
    }
    device.wait_for(&queue)?;
    for (verb, memory, before) in [("set", &on_first, &first), ("copy", &on_second, &second)] {
        // SAFETY: the memory began as a copy of that matrix.
        let after = unsafe { device.download(memory, before) }?;
        before.became_copy(&after, &source).map_err(|why| format!("magma_{verb}{kind}: {why}"))?;
    }
    target.became_copy(&result, &source).map_err(|why| format!("magma_get{kind}: {why}"))
}
