//! Forming Q. The T that some routines are given follows from A and tau, and is not read.

use super::run_unless;
use crate::abi::prelude::*;
use crate::linalg::host;
use crate::linalg::householder::Form;

/// Overwrites k reflectors on the host with the first n columns of their Q.
#[routine([magma_sorgqr2, magma_dorgqr2, magma_cungqr2, magma_zungqr2], fortran)]
fn ungqr2<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    info: Info,
) -> Result<Status> {
    generate_on_host(sizes(m, n, k)?, a, lda, tau)
}

/// As ungqr2, after geqrf_gpu.
#[routine([magma_sorgqr, magma_dorgqr, magma_cungqr, magma_zungqr], fortran)]
fn ungqr<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    _dt: Device<*mut T>,
    _nb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    generate_on_host(sizes(m, n, k)?, a, lda, tau)
}

/// As ungqr, with T on the host. It computes on the current device.
#[routine([magma_sorgqr_m, magma_dorgqr_m, magma_cungqr_m, magma_zungqr_m], fortran)]
fn ungqr_m<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    _t: Host<*mut T>,
    _nb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    generate_on_host(sizes(m, n, k)?, a, lda, tau)
}

/// As ungqr, with A on the device.
#[routine([magma_sorgqr_gpu, magma_dorgqr_gpu, magma_cungqr_gpu, magma_zungqr_gpu], [magma_sorgqr_2stage_gpu, magma_dorgqr_2stage_gpu, magma_cungqr_2stage_gpu, magma_zungqr_2stage_gpu], fortran(except(magma_sorgqr_2stage_gpu, magma_dorgqr_2stage_gpu, magma_cungqr_2stage_gpu, magma_zungqr_2stage_gpu)))]
fn ungqr_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    tau: Host<*mut T>,
    _dt: Device<*mut T>,
    _nb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (shape, k) = sizes(m, n, k)?;
    let (a, tau) = (da.matrix(shape, ldda)?, tau.slice(k)?);
    run_unless(a.is_empty(), |queue| Form::QR.generate_q(queue, a, queue.upload(tau)?.vector()))
}

/// The shape of Q, and the number of reflectors.
fn sizes(m: Arg<Int>, n: Arg<Int>, k: Arg<Int>) -> Result<((usize, usize), usize)> {
    let shape = (m.size()?, n.size()?);
    n.require(shape.1 <= shape.0, "is greater than m")?;
    k.require(k.size()? <= shape.1, "is greater than n")?;
    Ok((shape, k.size()?))
}

fn generate_on_host<T: Scalar>(
    (shape, k): ((usize, usize), usize),
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
) -> Result<Status> {
    let (a, tau) = (a.matrix(shape, lda)?, tau.slice(k)?);
    run_unless(a.is_empty(), |queue| {
        let tau = queue.upload(tau)?;
        host::on_device(queue, Part::Full, a, |a| Form::QR.generate_q(queue, a, tau.vector()))
    })
}
