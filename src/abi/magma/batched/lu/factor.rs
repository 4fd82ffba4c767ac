//! Factoring members of one shape.

use super::unpivoted;
use crate::abi::prelude::*;
use crate::backend::batched::lu::{Pivoting, Swaps};
use crate::base::Side;
use crate::linalg::batched::lu;

/// MAGMA's getrf does not wait for square members up to this order.
const LARGEST_UNAWAITED: usize = 32;

/// A = P L U for each member, with partial pivoting. Its info is its first zero pivot, or 0. It
/// waits for the queue, unless the members are square and of order 32 at most.
#[routine([magma_sgetrf_batched, magma_dgetrf_batched, magma_cgetrf_batched, magma_zgetrf_batched])]
fn getrf_batched<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    lda: Arg<Int>,
    ipiv_array: Device<*mut *mut Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (m, n) = (m.size()?, n.size()?);
    let (ld, count) = (lda.leading(m)?, batch_count.size()?);
    let a = da_array.batch(count, (m, n), ld)?;
    let pivoting = Pivoting::Partial(ipiv_array.columns(count, m.min(n).into())?);
    let infos = info_array.each(count)?;
    let waits = m != n || n > LARGEST_UNAWAITED;
    queue.complete_if(waits, |queue| lu::factor(queue, a, pivoting, infos))
}

/// A = L U for each member, without pivoting. Its info is its first zero pivot, or 0. It waits for
/// the queue.
#[routine([magma_sgetrf_nopiv_batched, magma_dgetrf_nopiv_batched, magma_cgetrf_nopiv_batched, magma_zgetrf_nopiv_batched])]
fn getrf_nopiv_batched<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    lda: Arg<Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (m, n) = (m.size()?, n.size()?);
    let (ld, count) = (lda.leading(m)?, batch_count.size()?);
    let (a, infos) = (da_array.batch(count, (m, n), ld)?, info_array.each(count)?);
    queue.complete(|queue| lu::factor(queue, a, unpivoted(), infos))
}

/// For i from k1 to k2, swaps row i of each member's n columns with the row that pivot i names.
/// Rows and pivots count from 1.
#[routine([magma_slaswp_rowserial_batched, magma_dlaswp_rowserial_batched, magma_claswp_rowserial_batched, magma_zlaswp_rowserial_batched])]
fn laswp_rowserial_batched<T: Scalar>(
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    lda: Arg<Int>,
    k1: Arg<Int>,
    k2: Arg<Int>,
    ipiv_array: Device<*mut *mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let n = n.size()?;
    if n == 0 || k2.value() < k1.value() {
        return Ok(());
    }
    let (first, end) = (k1.at_least(1)? - 1, k2.size()?);
    let (ld, count) = (lda.leading(end)?, batch_count.size()?);
    // Only the pivots tell how many rows there are, and no others are touched.
    let a = da_array.batch(count, (ld, n), ld)?;
    let pivots = ipiv_array.columns(count, end.into())?.block(first.., ..);
    lu::swap(
        &queue.batched()?.exact(),
        Side::Left,
        Some(Swaps { pivots, offset: 0, first }),
        false,
        a,
    )
}
