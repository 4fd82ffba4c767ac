//! Solving general systems by LU.

use super::{finding_pivots, given_pivots};
use crate::abi::magma::workspace;
use crate::abi::prelude::*;
use crate::base::{Space, View};
use crate::linalg::lu;

/// A square matrix and its right-hand sides. With none of those the matrix is empty too, as MAGMA
/// then leaves it alone.
fn system<'a, T: Scalar, S: Space>(
    n: Arg<Int>,
    nrhs: Arg<Int>,
    (a, lda): (Argument<*mut T, S>, Arg<Int>),
    (b, ldb): (Argument<*mut T, S>, Arg<Int>),
) -> Result<[View<'a, T, S>; 2]> {
    let (n, nrhs) = (n.size()?, nrhs.size()?);
    Ok([a.matrix_if(nrhs > 0, (n, n), lda)?, b.matrix_if(nrhs > 0, (n, nrhs), ldb)?])
}

/// Solves op(A) X = B on the device, given getrf's factors and its pivots on the host.
#[routine([magma_sgetrs_gpu, magma_dgetrs_gpu, magma_cgetrs_gpu, magma_zgetrs_gpu], fortran)]
fn getrs_gpu<T: Scalar>(
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (op, [a, b]) = (trans.get()?, system(n, nrhs, (da, ldda), (db, lddb))?);
    let pivots = given_pivots(ipiv, a.order())?;
    Queue::private(|queue| lu::solve(queue, op, a, Some(pivots), b)).map(|()| Status::SUCCESS)
}

/// As getrs_gpu, on the caller's queue. A negative size asks for both sizes, which are 0.
#[routine([magma_sgetrs_expert_gpu_work, magma_dgetrs_expert_gpu_work, magma_cgetrs_expert_gpu_work, magma_zgetrs_expert_gpu_work])]
fn getrs_expert_gpu_work<T: Scalar>(
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
    mode: Arg<magma_mode_t>,
    _host_work: *mut c_void,
    lwork_host: Host<*mut Int>,
    _device_work: *mut c_void,
    lwork_device: Host<*mut Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    if workspace::is_byte_query([lwork_host, lwork_device])? {
        return Ok(Status::SUCCESS);
    }
    let (op, [a, b]) = (trans.get()?, system(n, nrhs, (da, ldda), (db, lddb))?);
    mode.check()?;
    let pivots = given_pivots(ipiv, a.order())?;
    lu::solve(&queue.exact()?, op, a, Some(pivots), b).map(|()| Status::SUCCESS)
}

/// Solves op(A) X = B on the device, given getrf_nopiv's factors.
#[routine([magma_sgetrs_nopiv_gpu, magma_dgetrs_nopiv_gpu, magma_cgetrs_nopiv_gpu, magma_zgetrs_nopiv_gpu], fortran)]
fn getrs_nopiv_gpu<T: Scalar>(
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (op, [a, b]) = (trans.get()?, system(n, nrhs, (da, ldda), (db, lddb))?);
    Queue::private(|queue| lu::solve(queue, op, a, None, b)).map(|()| Status::SUCCESS)
}

/// Solves A X = B on the device, leaving the factors in A and their pivots on the host.
#[routine([magma_sgesv_gpu, magma_dgesv_gpu, magma_cgesv_gpu, magma_zgesv_gpu], fortran)]
fn gesv_gpu<T: Scalar>(
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let [a, b] = system(n, nrhs, (da, ldda), (db, lddb))?;
    finding_pivots(ipiv, a.order(), |pivots| {
        Queue::private(|queue| lu::factor_and_solve(queue, a, Some(pivots), b))
    })
}

/// Solves A X = B on the device without pivoting, leaving the factors in A.
#[routine([magma_sgesv_nopiv_gpu, magma_dgesv_nopiv_gpu, magma_cgesv_nopiv_gpu, magma_zgesv_nopiv_gpu], fortran)]
fn gesv_nopiv_gpu<T: Scalar>(
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let [a, b] = system(n, nrhs, (da, ldda), (db, lddb))?;
    Queue::private(|queue| lu::factor_and_solve(queue, a, None, b)).map(Status::failed_at)
}

/// Solves A X = B for matrices on the host, which need not fit the device. A gets the factors.
#[routine([magma_sgesv, magma_dgesv, magma_cgesv, magma_zgesv], fortran)]
fn gesv<T: Scalar>(
    n: Arg<Int>,
    nrhs: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    ipiv: Host<*mut Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let [a, b] = system(n, nrhs, (a, lda), (b, ldb))?;
    finding_pivots(ipiv, a.order(), |pivots| {
        Queue::private(|queue| lu::solve_on_host(queue, a, pivots, b))
    })
}

/// Solves A X = B for matrices on the host by random butterflies, with iterative refinement if
/// asked. It pivots after all if the residual is too large. A is not changed.
#[routine([magma_sgesv_rbt, magma_dgesv_rbt, magma_cgesv_rbt, magma_zgesv_rbt], fortran)]
fn gesv_rbt<T: Scalar>(
    refine: Arg<magma_bool_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let refine = refine.choose(&[false, true], "MagmaFalse or MagmaTrue")?;
    let [a, b] = system(n, nrhs, (a, lda), (b, ldb))?;
    if a.is_empty() {
        return Ok(Status::SUCCESS);
    }
    Queue::private(|queue| lu::solve_randomized(queue, refine, a, b)).map(Status::failed_at)
}
