//! Band LU of batches. The routines wait for their queue where MAGMA's do.

mod arrays;

use crate::abi::magma::band::Layout;
use crate::abi::magma::workspace::is_byte_query;
use crate::abi::prelude::*;
use arrays::Arrays;
use arrays::Members::{Listed, Strided};

fn completed(queue: Queue) -> Result<Status> {
    queue.sync().map(|()| Status::SUCCESS)
}

/// A negative `lwork` asks for the workspace's size in place of the work.
fn unless_query(lwork: Host<*mut Int>, enqueue: impl FnOnce() -> Result<Queue>) -> Result<Status> {
    if !is_byte_query([lwork])? {
        enqueue()?;
    }
    Ok(Status::SUCCESS)
}

/// LU factorization with partial pivoting of members with kl subdiagonals and ku superdiagonals, in
/// LAPACK's band storage of 2 kl + ku + 1 rows. It waits for the queue.
#[routine([magma_sgbtrf_batched, magma_dgbtrf_batched, magma_cgbtrf_batched, magma_zgbtrf_batched], [magma_sgbtrf_batched_sliding_window_loopin, magma_dgbtrf_batched_sliding_window_loopin, magma_cgbtrf_batched_sliding_window_loopin, magma_zgbtrf_batched_sliding_window_loopin])]
fn gbtrf_batched<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dipiv_array: Device<*mut *mut Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let a = Arrays { a: Listed(da_array), ldda, pivots: Listed(dipiv_array), batch_count };
    completed(a.factor(Layout::new(m, n, kl, ku)?, None, info_array, queue)?)
}

/// As gbtrf_batched, without waiting. A negative lwork asks for the bytes of workspace.
#[routine([magma_sgbtrf_batched_work, magma_dgbtrf_batched_work, magma_cgbtrf_batched_work, magma_zgbtrf_batched_work])]
fn gbtrf_batched_work<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dipiv_array: Device<*mut *mut Int>,
    info_array: Device<*mut Int>,
    _device_work: Device<*mut c_void>,
    lwork: Host<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let a = Arrays { a: Listed(da_array), ldda, pivots: Listed(dipiv_array), batch_count };
    unless_query(lwork, || a.factor(Layout::new(m, n, kl, ku)?, None, info_array, queue))
}

/// As gbtrf_batched, for members that lie a stride apart.
#[routine([magma_sgbtrf_batched_strided, magma_dgbtrf_batched_strided, magma_cgbtrf_batched_strided, magma_zgbtrf_batched_strided])]
fn gbtrf_batched_strided<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    stride_a: Arg<Int>,
    dipiv: Device<*mut Int>,
    stride_piv: Arg<Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let a =
        Arrays { a: Strided(da, stride_a), ldda, pivots: Strided(dipiv, stride_piv), batch_count };
    completed(a.factor(Layout::new(m, n, kl, ku)?, None, info_array, queue)?)
}

/// As gbtrf_batched_strided, without waiting. A negative lwork asks for the bytes of workspace.
#[routine([magma_sgbtrf_batched_strided_work, magma_dgbtrf_batched_strided_work, magma_cgbtrf_batched_strided_work, magma_zgbtrf_batched_strided_work])]
fn gbtrf_batched_strided_work<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    stride_a: Arg<Int>,
    dipiv: Device<*mut Int>,
    stride_piv: Arg<Int>,
    info_array: Device<*mut Int>,
    _device_work: Device<*mut c_void>,
    lwork: Host<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let a =
        Arrays { a: Strided(da, stride_a), ldda, pivots: Strided(dipiv, stride_piv), batch_count };
    unless_query(lwork, || a.factor(Layout::new(m, n, kl, ku)?, None, info_array, queue))
}

/// Solves A X = B for each member, which it factors as gbtrf_batched does. X replaces B, unless
/// that member is singular. It waits for the queue.
#[routine([magma_sgbsv_batched, magma_dgbsv_batched, magma_cgbsv_batched, magma_zgbsv_batched])]
fn gbsv_batched<T: Scalar>(
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    nrhs: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dipiv_array: Device<*mut *mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let a = Arrays { a: Listed(da_array), ldda, pivots: Listed(dipiv_array), batch_count };
    let b = (nrhs, Listed(db_array), lddb);
    completed(a.factor(Layout::new(n, n, kl, ku)?, Some(b), info_array, queue)?)
}

/// As gbsv_batched, without waiting. A negative lwork asks for the bytes of workspace.
#[routine([magma_sgbsv_batched_work, magma_dgbsv_batched_work, magma_cgbsv_batched_work, magma_zgbsv_batched_work])]
fn gbsv_batched_work<T: Scalar>(
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    nrhs: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dipiv_array: Device<*mut *mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    info_array: Device<*mut Int>,
    _device_work: Device<*mut c_void>,
    lwork: Host<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let a = Arrays { a: Listed(da_array), ldda, pivots: Listed(dipiv_array), batch_count };
    let b = (nrhs, Listed(db_array), lddb);
    unless_query(lwork, || a.factor(Layout::new(n, n, kl, ku)?, Some(b), info_array, queue))
}

/// As gbsv_batched, for members that lie a stride apart.
#[routine([magma_sgbsv_batched_strided, magma_dgbsv_batched_strided, magma_cgbsv_batched_strided, magma_zgbsv_batched_strided])]
fn gbsv_batched_strided<T: Scalar>(
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    stride_a: Arg<Int>,
    dipiv: Device<*mut Int>,
    stride_piv: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    stride_b: Arg<Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let a =
        Arrays { a: Strided(da, stride_a), ldda, pivots: Strided(dipiv, stride_piv), batch_count };
    let b = (nrhs, Strided(db, stride_b), lddb);
    completed(a.factor(Layout::new(n, n, kl, ku)?, Some(b), info_array, queue)?)
}

/// As gbsv_batched_strided, without waiting. A negative lwork asks for the bytes of workspace.
#[routine([magma_sgbsv_batched_strided_work, magma_dgbsv_batched_strided_work, magma_cgbsv_batched_strided_work, magma_zgbsv_batched_strided_work])]
fn gbsv_batched_strided_work<T: Scalar>(
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    stride_a: Arg<Int>,
    dipiv: Device<*mut Int>,
    stride_piv: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    stride_b: Arg<Int>,
    info_array: Device<*mut Int>,
    _device_work: Device<*mut c_void>,
    lwork: Host<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let a =
        Arrays { a: Strided(da, stride_a), ldda, pivots: Strided(dipiv, stride_piv), batch_count };
    let b = (nrhs, Strided(db, stride_b), lddb);
    unless_query(lwork, || a.factor(Layout::new(n, n, kl, ku)?, Some(b), info_array, queue))
}

/// Solves op(A) X = B for each member, given the factors from gbtrf_batched. info_array is not used.
#[routine([magma_sgbtrs_batched, magma_dgbtrs_batched, magma_cgbtrs_batched, magma_zgbtrs_batched])]
fn gbtrs_batched<T: Scalar>(
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    nrhs: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dipiv_array: Device<*mut *mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    _info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let a = Arrays { a: Listed(da_array), ldda, pivots: Listed(dipiv_array), batch_count };
    a.solve(trans.get()?, Layout::new(n, n, kl, ku)?, (nrhs, Listed(db_array), lddb), queue)
}

/// As gbtrs_batched, for members that lie a stride apart.
#[routine([magma_sgbtrs_batched_strided, magma_dgbtrs_batched_strided, magma_cgbtrs_batched_strided, magma_zgbtrs_batched_strided])]
fn gbtrs_batched_strided<T: Scalar>(
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    stride_a: Arg<Int>,
    dipiv: Device<*mut Int>,
    stride_piv: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    stride_b: Arg<Int>,
    _info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let a =
        Arrays { a: Strided(da, stride_a), ldda, pivots: Strided(dipiv, stride_piv), batch_count };
    a.solve(trans.get()?, Layout::new(n, n, kl, ku)?, (nrhs, Strided(db, stride_b), lddb), queue)
}
