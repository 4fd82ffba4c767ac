//! Cholesky factorization of batches. As in MAGMA, these routines wait for their queue.

use crate::abi::batch::{survey, systems};
use crate::abi::prelude::*;
use crate::base::Batch;
use crate::linalg::batched::cholesky;

/// A = L L^H or U^H U for each positive definite member. A positive entry of info_array is the
/// order of that member's first leading minor that is not positive. It waits for the queue.
#[routine([magma_spotrf_batched, magma_dpotrf_batched, magma_cpotrf_batched, magma_zpotrf_batched])]
fn potrf_batched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (uplo, n) = (uplo.get()?, n.size()?);
    let ld = ldda.leading(n)?;
    factor(uplo, da_array.batch(batch_count.size()?, (n, n), ld)?, info_array, queue)
}

/// As potrf_batched, with an order and a leading dimension for each member.
#[routine([magma_spotrf_vbatched, magma_dpotrf_vbatched, magma_cpotrf_vbatched, magma_zpotrf_vbatched])]
fn potrf_vbatched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Device<*mut Int>,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (uplo, count) = (uplo.get()?, batch_count.size()?);
    let [most, _] =
        survey(&queue.batched()?, count, [n.each_at_least(0), ldda.each_leading(n)], true)?;
    let orders = n.sizes(count, most)?;
    let a = da_array.variable_batch(count, (orders, orders), ldda.strides(count)?)?;
    factor(uplo, a, info_array, queue)
}

/// As potrf_vbatched, given the largest order. The size arrays are not checked.
#[routine([magma_spotrf_vbatched_max_nocheck, magma_dpotrf_vbatched_max_nocheck, magma_cpotrf_vbatched_max_nocheck, magma_zpotrf_vbatched_max_nocheck])]
fn potrf_vbatched_max_nocheck<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Device<*mut Int>,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    max_n: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (uplo, count) = (uplo.get()?, batch_count.size()?);
    let orders = n.sizes(count, max_n.size()?)?;
    let a = da_array.variable_batch(count, (orders, orders), ldda.strides(count)?)?;
    factor(uplo, a, info_array, queue)
}

/// Solves A X = B for each member, given the factors from potrf_batched. It waits for the queue.
#[routine([magma_spotrs_batched, magma_dpotrs_batched, magma_cpotrs_batched, magma_zpotrs_batched])]
fn potrs_batched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let uplo = uplo.get()?;
    let [a, b] = systems(n, nrhs, (da_array, ldda), (db_array, lddb), batch_count)?;
    queue.complete(|queue| cholesky::solve(queue, uplo, a, b))
}

/// potrf_batched and then potrs_batched. A member with a positive info gets no valid solution.
#[routine([magma_sposv_batched, magma_dposv_batched, magma_cposv_batched, magma_zposv_batched])]
fn posv_batched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    dinfo_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let uplo = uplo.get()?;
    let [_, b] = systems(n, nrhs, (da_array, ldda), (db_array, lddb), batch_count)?;
    // As in LAPACK, A is factored even without right-hand sides.
    let n = n.size()?;
    let a = da_array.batch(b.count(), (n, n), ldda.leading(n)?)?;
    let infos = dinfo_array.each(a.count())?;
    queue.complete(|queue| {
        cholesky::factor(queue, uplo, a, infos)?;
        cholesky::solve(queue, uplo, a, b)
    })
}

fn factor<T: Scalar>(
    uplo: Uplo,
    a: Batch<T>,
    info_array: Device<*mut Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let infos = info_array.each(a.count())?;
    queue.complete(|queue| cholesky::factor(queue, uplo, a, infos))
}
