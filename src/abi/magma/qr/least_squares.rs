//! Least squares.

use super::{plain_or_adjoint, split};
use crate::abi::magma::block_sizes::GEQRF;
use crate::abi::magma::workspace::is_query;
use crate::abi::prelude::*;
use crate::base::{Matrix, Space, View};
use crate::linalg::{host, qr};

/// The operation, A and B, and the sizes m, n and nrhs.
type System<'a, T, S> = (Op, [View<'a, T, S>; 2], [usize; 3]);

/// The checked arguments of gels. A query has no arrays.
fn system<'a, T: Scalar, S: Space>(
    trans: Arg<magma_trans_t>,
    [m, n, nrhs, lwork]: [Arg<Int>; 4],
    (a, lda): (Argument<*mut T, S>, Arg<Int>),
    (b, ldb): (Argument<*mut T, S>, Arg<Int>),
) -> Result<System<'a, T, S>> {
    let (op, is_used) = (plain_or_adjoint::<T>(trans)?, lwork.value() != -1);
    let (m, n, nrhs) = (m.size()?, n.size()?, nrhs.size()?);
    let arrays = [a.matrix_if(is_used, (m, n), lda)?, b.matrix_if(is_used, (m.max(n), nrhs), ldb)?];
    Ok((op, arrays, [m, n, nrhs]))
}

/// As `is_query`, for the host workspace of the routines on the device.
fn is_device_query<T: Scalar>(
    hwork: Host<*mut T>,
    lwork: Arg<Int>,
    [m, n, nrhs]: [usize; 3],
) -> Result<bool> {
    let least = (m + GEQRF).saturating_sub(n) * (nrhs + GEQRF) + nrhs * GEQRF;
    is_query(hwork, lwork, least, least)
}

/// Solves op(A) X = B on the host, for least squares or the least norm. A has full rank, or
/// info is the first zero on the diagonal of its QR or LQ factorization, which replaces it.
#[routine([magma_sgels, magma_dgels, magma_cgels, magma_zgels], fortran(addresses(a, b)))]
fn gels<T: Scalar>(
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    hwork: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (op, [a, b], [m, n, nrhs]) = system(trans, [m, n, nrhs, lwork], (a, lda), (b, ldb))?;
    let (of_magma, of_lapack) = (n.max(2 * GEQRF) * GEQRF, m.min(n) + m.min(n).max(nrhs));
    if is_query(hwork, lwork, of_lapack.clamp(1, of_magma), of_magma)? {
        return Ok(Status::SUCCESS);
    }
    Queue::private(|queue| {
        host::on_device(queue, Part::Full, a, |a| {
            host::on_device(queue, Part::Full, b, |b| qr::solve(queue, op, a, b))
        })
    })
    .map(Status::failed_at)
}

/// As gels, with A and B on the device.
#[routine([magma_sgels_gpu, magma_dgels_gpu, magma_cgels_gpu, magma_zgels_gpu], [magma_sgels3_gpu, magma_dgels3_gpu, magma_cgels3_gpu, magma_zgels3_gpu], fortran)]
fn gels_gpu<T: Scalar>(
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    hwork: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (op, [a, b], sizes) = system(trans, [m, n, nrhs, lwork], (da, ldda), (db, lddb))?;
    if is_device_query(hwork, lwork, sizes)? {
        return Ok(Status::SUCCESS);
    }
    Queue::private(|queue| qr::solve(queue, op, a, b)).map(Status::failed_at)
}

/// Least squares with the factorization from geqrf_gpu, where m is at least n.
#[routine([magma_sgeqrs_gpu, magma_dgeqrs_gpu, magma_cgeqrs_gpu, magma_zgeqrs_gpu], fortran)]
fn geqrs_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    tau: Host<*const T>,
    dt: Device<*mut T>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    hwork: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let sizes = tall_sizes(m, n, nrhs)?;
    let a = da.matrix_if(lwork.value() != -1, (sizes[0], sizes[1]), ldda)?;
    solve_split(sizes, (a, tau, dt, true), (db, lddb), (hwork, lwork))
}

/// Least squares with the factorization from geqrf3_gpu, where m is at least n.
#[routine([magma_sgeqrs3_gpu, magma_dgeqrs3_gpu, magma_cgeqrs3_gpu, magma_zgeqrs3_gpu], fortran)]
fn geqrs3_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    tau: Host<*const T>,
    dt: Device<*mut T>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    hwork: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let sizes = tall_sizes(m, n, nrhs)?;
    let a = da.matrix_if(lwork.value() != -1, (sizes[0], sizes[1]), ldda)?;
    // MAGMA counts these two without dT.
    let lddb = lddb.reported_as(&Label { name: "lddb", position: 8 });
    let lwork = lwork.reported_as(&Label { name: "lwork", position: 10 });
    solve_split(sizes, (a, tau, dt, false), (db, lddb), (hwork, lwork))
}

fn tall_sizes(m: Arg<Int>, n: Arg<Int>, nrhs: Arg<Int>) -> Result<[usize; 3]> {
    n.require(m.size()? >= n.size()?, "is greater than m")?;
    Ok([m.size()?, n.size()?, nrhs.size()?])
}

fn solve_split<T: Scalar>(
    sizes: [usize; 3],
    (a, tau, dt, is_inverted): (Matrix<T>, Host<*const T>, Device<*mut T>, bool),
    (db, lddb): (Device<*mut T>, Arg<Int>),
    (hwork, lwork): (Host<*mut T>, Arg<Int>),
) -> Result<Status> {
    let (tau, form) = (tau.slice(a.cols())?, split(a, dt, GEQRF, is_inverted)?);
    let b = db.matrix_if(!a.is_empty(), (sizes[0], sizes[2]), lddb)?;
    if is_device_query(hwork, lwork, sizes)? || b.is_empty() {
        return Ok(Status::SUCCESS);
    }
    Queue::private(|queue| form.solve(queue, queue.upload(tau)?.vector(), b)).map(Status::failed_at)
}
