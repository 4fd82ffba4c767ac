//! LDL factorization without pivoting, and solving with it.

use super::square::{square, system};
use crate::abi::prelude::*;
use crate::base::{Matrix, Symmetric, Symmetry};
use crate::linalg::cholesky::ldl;
use crate::linalg::host;

/// As hetrf_nopiv_gpu, for a matrix on the host.
#[routine([magma_ssytrf_nopiv, magma_dsytrf_nopiv, magma_chetrf_nopiv, magma_zhetrf_nopiv], fortran)]
fn hetrf_nopiv<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, a, lda)?);
    Queue::private(|queue| {
        host::on_device(queue, uplo.into(), a, |a| {
            ldl::factor(queue, Symmetric::new(Symmetry::Hermitian, uplo, a))
        })
    })
    .map(Status::failed_at)
}

/// A = L D L^H or U^H D U with a diagonal D, for a Hermitian matrix on the device.
/// A positive info is the place of a pivot that is zero, negligible or NaN.
#[routine([magma_ssytrf_nopiv_gpu, magma_dsytrf_nopiv_gpu, magma_chetrf_nopiv_gpu, magma_zhetrf_nopiv_gpu], fortran)]
fn hetrf_nopiv_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, da, ldda)?);
    factor(Symmetric::new(Symmetry::Hermitian, uplo, a))
}

/// As hetrf_nopiv_gpu, for a complex symmetric matrix.
#[routine([_, _, magma_csytrf_nopiv_gpu, magma_zsytrf_nopiv_gpu], fortran)]
fn sytrf_nopiv_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, da, ldda)?);
    factor(Symmetric::new(Symmetry::Symmetric, uplo, a))
}

/// Solves A X = B, given the factors from hetrf_nopiv_gpu. X replaces B.
#[routine([magma_ssytrs_nopiv_gpu, magma_dsytrs_nopiv_gpu, magma_chetrs_nopiv_gpu, magma_zhetrs_nopiv_gpu], fortran)]
fn hetrs_nopiv_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, [a, b]) = (uplo.get()?, system((n, nrhs), (da, ldda), (db, lddb))?);
    solve(Symmetric::new(Symmetry::Hermitian, uplo, a), b)
}

/// As hetrs_nopiv_gpu, for a complex symmetric matrix.
#[routine([_, _, magma_csytrs_nopiv_gpu, magma_zsytrs_nopiv_gpu], fortran)]
fn sytrs_nopiv_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, [a, b]) = (uplo.get()?, system((n, nrhs), (da, ldda), (db, lddb))?);
    solve(Symmetric::new(Symmetry::Symmetric, uplo, a), b)
}

/// Factors A as hetrf_nopiv_gpu does, and if that succeeds replaces B by the solution of A X = B.
#[routine([magma_ssysv_nopiv_gpu, magma_dsysv_nopiv_gpu, magma_chesv_nopiv_gpu, magma_zhesv_nopiv_gpu], fortran)]
fn hesv_nopiv_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, [a, b]) = (uplo.get()?, system((n, nrhs), (da, ldda), (db, lddb))?);
    factor_and_solve(Symmetric::new(Symmetry::Hermitian, uplo, a), b)
}

/// As hesv_nopiv_gpu, for a complex symmetric matrix.
#[routine([_, _, magma_csysv_nopiv_gpu, magma_zsysv_nopiv_gpu], fortran)]
fn sysv_nopiv_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, [a, b]) = (uplo.get()?, system((n, nrhs), (da, ldda), (db, lddb))?);
    factor_and_solve(Symmetric::new(Symmetry::Symmetric, uplo, a), b)
}

fn factor<T: Scalar>(a: Symmetric<T>) -> Result<Status> {
    Queue::private(|queue| ldl::factor(queue, a)).map(Status::failed_at)
}

fn solve<T: Scalar>(factors: Symmetric<T>, b: Matrix<T>) -> Result<Status> {
    Queue::private(|queue| ldl::solve(queue, factors, b)).map(|()| Status::SUCCESS)
}

fn factor_and_solve<T: Scalar>(a: Symmetric<T>, b: Matrix<T>) -> Result<Status> {
    let status = factor(a)?;
    if status.0 == 0 { solve(a, b) } else { Ok(status) }
}
