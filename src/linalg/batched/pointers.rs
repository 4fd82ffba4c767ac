//! The arrays of pointers and of sizes that describe batches.

use crate::backend::batched::pointers::{Origins, Place};
use crate::base::{Result, Vector};
use crate::runtime::Queue;

/// Sets `addresses` to that place in each member. It may be the list of origins itself.
pub fn locate(
    queue: &Queue,
    origins: Origins,
    place: Place,
    addresses: Vector<usize>,
) -> Result<()> {
    queue.unless::<f32, _>(addresses.is_empty(), |kernels, lane| {
        kernels.find_addresses(lane, origins, place, addresses)
    })
}

/// Sets the last entry to the largest of the others, or to 0 if that is larger.
pub fn append_largest(queue: &Queue, sizes: Vector<i32>) -> Result<()> {
    queue.unless::<f32, _>(sizes.is_empty(), |kernels, lane| kernels.append_largest(lane, sizes))
}
