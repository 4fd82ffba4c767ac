//! Symmetric and Hermitian indefinite systems, by Bunch and Kaufman's pivoting.

use crate::abi::argument::Output;
use crate::abi::prelude::*;
use crate::backend::Location;
use crate::base::{Matrix, Symmetric, Symmetry, View};
use crate::linalg::host::{self, Resident};
use crate::linalg::indefinite::{self, BlockDiagonal, Pivots};
use crate::runtime::Completion;

fn hermitian<T>(uplo: Uplo, a: Matrix<T>) -> Symmetric<T> {
    Symmetric::new(Symmetry::Hermitian, uplo, a)
}

fn report(pivots: &Pivots, ipiv: impl Iterator<Item = Output<Int>>) -> Status {
    ipiv.zip(pivots.to_lapack()).for_each(|(place, pivot)| place.set(pivot));
    Status::failed_at(pivots.first_singular())
}

/// The `entries` of `ipiv`. Their rows matter only where they are `followed`.
fn checked<S>(
    ipiv: Argument<*mut Int, S>,
    uplo: Uplo,
    entries: &[Int],
    followed: bool,
) -> Result<Pivots> {
    Pivots::from_lapack(uplo, entries)
        .filter(|pivots| !followed || pivots.can_be_followed())
        .ok_or_else(|| ipiv.illegal("does not hold the pivots of a factorization of this triangle"))
}

/// Factors a Hermitian matrix on the host as L D L' or U D U', where D has blocks of order 1 and 2.
#[routine([magma_ssytrf, magma_dsytrf, magma_chetrf, magma_zhetrf], fortran)]
fn hetrf<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    ipiv: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, n) = (uplo.get()?, n.size()?);
    let (a, ipiv) = (a.matrix((n, n), lda)?, ipiv.outputs(n)?);
    let pivots = Queue::private(|queue| {
        host::on_device(queue, uplo.into(), a, |a| indefinite::factor(queue, hermitian(uplo, a)))
    })?;
    Ok(report(&pivots, ipiv))
}

/// Factors a Hermitian matrix on the device as L D L' or U D U'. The pivots are on the host.
#[routine([magma_ssytrf_gpu, magma_dsytrf_gpu, magma_chetrf_gpu, magma_zhetrf_gpu], fortran(arrays(da)))]
fn hetrf_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, n) = (uplo.get()?, n.size()?);
    let (a, ipiv) = (da.matrix((n, n), ldda)?, ipiv.outputs(n)?);
    Ok(report(&Queue::private(|queue| indefinite::factor(queue, hermitian(uplo, a)))?, ipiv))
}

/// Solves A X = B on the device with the factors and host pivots of sytrf or hetrf.
#[routine([magma_ssytrs_gpu, magma_dsytrs_gpu, magma_chetrs_gpu, magma_zhetrs_gpu], fortran(arrays(da, db)))]
fn hetrs_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (uplo, n, nrhs) = (uplo.get()?, n.size()?, nrhs.size()?);
    let (a, b) = (da.matrix_if(nrhs > 0, (n, n), ldda)?, db.matrix((n, nrhs), lddb)?);
    let pivots = checked(ipiv, uplo, ipiv.slice(a.order())?, true)?;
    indefinite::solve(&queue.exact()?, hermitian(uplo, a), &pivots, b).map(|()| Status::SUCCESS)
}

/// Factors a Hermitian matrix on the host and, unless it is singular, solves A X = B.
#[routine([magma_ssysv, magma_dsysv, magma_chesv, magma_zhesv], fortran)]
fn hesv<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    ipiv: Host<*mut Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, n, nrhs) = (uplo.get()?, n.size()?, nrhs.size()?);
    let (a, b, ipiv) = (a.matrix((n, n), lda)?, b.matrix((n, nrhs), ldb)?, ipiv.outputs(n)?);
    let pivots = Queue::private(|queue| {
        host::on_device(queue, uplo.into(), a, |a| {
            let (a, b) = (hermitian(uplo, a), Resident::new(queue, Part::Full, b)?);
            let pivots = indefinite::factor(queue, a)?;
            if pivots.first_singular().is_none() {
                indefinite::solve(queue, a, &pivots, b.matrix())?;
                b.store()?;
            }
            Ok(pivots)
        })
    })?;
    Ok(report(&pivots, ipiv))
}

/// From sytrf's factors on the host: the inertia, the determinant as `det[0]` times 10 to the
/// `det[1]`, and the inverse, if the hundreds, the tens and the units of `job` are not 0.
#[routine([magma_ssidi, magma_dsidi, _, _], fortran)]
fn sidi<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    n: Arg<Int>,
    ipiv: Host<*mut Int>,
    det: Host<*mut T>,
    inert: Host<*mut Int>,
    work: Host<*mut T>,
    job: Int,
    info: Info,
) -> Result<Status> {
    let _ = work;
    let (uplo, _, n) = (uplo.get()?, lda.size()?, n.size()?);
    let a = if n == 0 { a.column(0)?.block(.., ..0) } else { a.matrix((n, n), lda)? };
    let [counts, multiplies, inverts] = [100, 10, 1].map(|unit| job / unit % 10 != 0);
    let pivots = checked(ipiv, uplo, ipiv.slice(n)?, inverts)?;
    let det = det.outputs(if multiplies { 2 } else { 0 })?;
    let inert = inert.outputs(if counts { 3 } else { 0 })?;
    let blocks = BlockDiagonal::of_host(a, &pivots);
    if inverts {
        Queue::private(|queue| {
            host::on_device(queue, uplo.into(), a, |a| {
                indefinite::invert(queue, hermitian(uplo, a), &pivots)
            })
        })?;
    }
    det.zip(blocks.determinant()).for_each(|(place, value)| place.set(value));
    inert.zip(blocks.inertia()).for_each(|(place, count)| place.set(count));
    Ok(Status::SUCCESS)
}

/// Writes what `count` gives to `dneig`, which may be NULL for an empty matrix.
fn store_inertia(
    n: usize,
    dneig: Device<*mut c_int>,
    queue: Arg<magma_queue_t>,
    count: impl FnOnce(&Queue) -> Result<[Int; 3]>,
) -> Result<Status> {
    if n > 0 || !dneig.value().is_null() {
        let (target, queue) = (dneig.column(3)?, queue.get()?);
        let mut counts = if n > 0 { count(&queue)? } else { [0; 3] };
        queue.copy(View::of_slice(&mut counts, (3, 1)), target, Completion::Finished)?;
    }
    Ok(Status::SUCCESS)
}

/// Counts the positive, negative and zero eigenvalues from the factors of sytrf or hetrf, into
/// `dneig` on the device. The pivots may be on the host or on the device.
#[routine([magmablas_ssiinertia, magmablas_dsiinertia, magmablas_cheinertia, magmablas_zheinertia], fortran(arrays(dneig)))]
fn heinertia<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    ipiv: Arg<*mut Int>,
    dneig: Device<*mut c_int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (uplo, n) = (uplo.get()?, n.size()?);
    let a = da.matrix((n, n), ldda)?;
    store_inertia(n, dneig, queue, |queue| {
        let entries = match queue.device().backend().locate(ipiv.value().cast())? {
            Location::Pageable => Host::slice(ipiv.in_space(), n)?.to_vec(),
            _ => queue.download(ipiv.in_space().column(n)?)?,
        };
        let pivots = checked(ipiv, uplo, &entries, false)?;
        Ok(BlockDiagonal::of_device(queue, a, &pivots)?.inertia())
    })
}

/// Counts the positive, negative and zero real parts on a diagonal, into `dneig` on the device.
#[routine([magmablas_sdiinertia, magmablas_ddiinertia, magmablas_cdiinertia, magmablas_zdiinertia], fortran(arrays(dneig)))]
fn diinertia<T: Scalar>(
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    dneig: Device<*mut c_int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let n = n.size()?;
    let a = da.matrix((n, n), ldda)?;
    store_inertia(n, dneig, queue, |queue| Ok(BlockDiagonal::of_diagonal(queue, a)?.inertia()))
}
