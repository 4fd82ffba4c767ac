//! MAGMA's conventions for the caller's workspace.
//!
//! Our own workspace is pooled, so the caller's goes unused. It is still measured as MAGMA
//! documents, since programs rely on the answers, and must never be asked for more.

use crate::abi::prelude::*;

/// The largest integer that single precision holds, so that a query's answer is always accepted.
const LARGEST_SIZE: usize = (Int::MAX as f32).next_down() as usize;

/// LAPACK's convention: `lwork = -1` asks for the size, which comes back in `work[0]`.
/// Returns whether this was such a query. `least` is what MAGMA documents as necessary.
pub fn is_query<T: Scalar>(
    work: Host<*mut T>,
    lwork: Arg<Int>,
    least: usize,
    best: usize,
) -> Result<bool> {
    if lwork.value() != -1 {
        lwork.at_least(least.min(LARGEST_SIZE))?;
    }
    if lwork.value() != 0 {
        work.output()?.set(size_as_scalar(best.max(least).clamp(1, LARGEST_SIZE)));
    }
    Ok(lwork.value() == -1)
}

/// A size as a floating-point number that is not smaller.
pub fn size_as_scalar<T: Scalar>(size: usize) -> T {
    let single = size as f32;
    let rounded_up = if (single as usize) < size { single.next_up() } else { single };
    let is_single = size_of::<T::Real>() == size_of::<f32>();
    // The next float above the largest integer would overflow the caller's conversion.
    let value =
        if is_single { rounded_up.min((Int::MAX as f32).next_down()).into() } else { size as f64 };
    T::from_real(T::real(value))
}

/// The `_work` routines' convention: a negative size asks for all of them, in bytes. We need none.
/// Returns whether this was such a query, in which case every array and queue may be NULL.
pub fn is_byte_query<const N: usize>(sizes: [Host<*mut Int>; N]) -> Result<bool> {
    let mut is_query = false;
    for size in sizes {
        is_query |= size.read()? < 0;
    }
    if is_query {
        sizes.into_iter().try_for_each(|size| size.cleared(0).map(drop))?;
    }
    Ok(is_query)
}
