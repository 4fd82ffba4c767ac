//! LU factorization, and the solves and the inverse that come from it.

mod factor;
mod inverse;
mod solve;

use crate::abi::prelude::*;

/// Runs a factorization that finds `count` pivots, unless that is none, and stores them.
pub fn finding_pivots(
    ipiv: Host<*mut Int>,
    count: usize,
    factor: impl FnOnce(&mut [Int]) -> Result<Option<usize>>,
) -> Result<Status> {
    let (outputs, mut pivots) = (ipiv.outputs(count)?, vec![0; count]);
    let zero_pivot = if count > 0 { factor(&mut pivots)? } else { None };
    outputs.zip(pivots).for_each(|(output, pivot)| output.set(pivot));
    Ok(Status::failed_at(zero_pivot))
}

/// The pivots of a factorization of order `n`. One out of range would make a swap fault.
fn given_pivots<'a>(ipiv: Host<*mut Int>, n: usize) -> Result<&'a [Int]> {
    let pivots = ipiv.slice(n)?;
    let is_row = |&pivot: &Int| (1..=n as Int).contains(&pivot);
    ipiv.require(pivots.iter().all(is_row), "holds a pivot outside 1 to n").map(|()| pivots)
}

/// The first of an expert routine's two queues. MAGMA uses both, so the work follows that of both.
fn first_of_two(queues: Host<*mut magma_queue_t>) -> Result<Queue> {
    queues.member::<()>(1)?.get()?.sync()?;
    queues.member::<()>(0)?.exact()
}
