//! QR factorization with column pivoting.

use super::block_sizes::GEQP3;
use super::workspace::{is_byte_query, is_query};
use crate::abi::prelude::*;
use crate::base::{Matrix, Vector};
use crate::linalg::{host, pivoted_qr};

/// The entries of workspace that MAGMA documents, as far as an integer can count their bytes.
fn documented_workspace<T: Scalar>((m, n): (usize, usize)) -> usize {
    let norms = if T::IS_COMPLEX { 0 } else { 2 * n };
    let entries = if m.min(n) == 0 { 1 } else { (n + 1) * GEQP3 + norms };
    entries.min(Int::MAX as usize / size_of::<T>())
}

fn checked_shape(m: Arg<Int>, n: Arg<Int>, ld: Arg<Int>) -> Result<(usize, usize)> {
    let shape = (m.size()?, n.size()?);
    ld.leading(shape.0).map(|_| shape)
}

/// Replaces the flags in `jpvt` with the order of the columns. Without rows it may be NULL.
fn with_pivots(
    jpvt: Host<*mut Int>,
    (m, n): (usize, usize),
    factor: impl FnOnce(&[Int]) -> Result<Vec<Int>>,
) -> Result<Status> {
    if n > 0 && (m > 0 || !jpvt.value().is_null()) {
        let order = factor(jpvt.slice(n)?)?;
        jpvt.outputs(n)?.zip(order).for_each(|(place, number)| place.set(number));
    }
    Ok(Status::SUCCESS)
}

fn on_host<T: Scalar>(
    (m, n): (Arg<Int>, Arg<Int>),
    (a, lda): (Host<*mut T>, Arg<Int>),
    jpvt: Host<*mut Int>,
    tau: Host<*mut T>,
    (work, lwork): (Host<*mut T>, Arg<Int>),
) -> Result<Status> {
    let shape = checked_shape(m, n, lda)?;
    let least = documented_workspace::<T>(shape);
    if is_query(work, lwork, least, least)? {
        return Ok(Status::SUCCESS);
    }
    let (a, tau) = (a.matrix(shape, lda)?, tau.column(shape.0.min(shape.1))?);
    with_pivots(jpvt, shape, |is_fixed| {
        Queue::private(|queue| {
            host::on_device(queue, Part::Full, tau, |tau| {
                host::on_device(queue, Part::Full, a, |a| {
                    pivoted_qr::factor(queue, a, is_fixed, tau.column(0))
                })
            })
        })
    })
}

fn device_arrays<'a, T: Scalar>(
    shape: (usize, usize),
    (da, ldda): (Device<*mut T>, Arg<Int>),
    dtau: Device<*mut T>,
) -> Result<(Matrix<'a, T>, Vector<'a, T>)> {
    Ok((da.matrix(shape, ldda)?, dtau.column(shape.0.min(shape.1))?.column(0)))
}

fn on_device<T: Scalar>(
    (m, n): (Arg<Int>, Arg<Int>),
    (da, ldda): (Device<*mut T>, Arg<Int>),
    jpvt: Host<*mut Int>,
    dtau: Device<*mut T>,
    lwork: Arg<Int>,
) -> Result<Status> {
    let shape = checked_shape(m, n, ldda)?;
    lwork.at_least(documented_workspace::<T>(shape))?;
    let (a, tau) = device_arrays(shape, (da, ldda), dtau)?;
    with_pivots(jpvt, shape, |is_fixed| {
        Queue::private(|queue| pivoted_qr::factor(queue, a, is_fixed, tau))
    })
}

/// A P = Q R for a host matrix, stored as geqrf stores it. Columns whose jpvt is not 0 go first;
/// afterwards jpvt holds each column's former number. lwork = -1 asks for the size of work.
#[routine([magma_sgeqp3, magma_dgeqp3, _, _], fortran)]
fn real_geqp3<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    jpvt: Host<*mut Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    on_host((m, n), (a, lda), jpvt, tau, (work, lwork))
}

/// As the real geqp3. rwork is not used.
#[routine([_, _, magma_cgeqp3, magma_zgeqp3], fortran)]
fn complex_geqp3<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    jpvt: Host<*mut Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    _rwork: Host<*mut T::Real>,
    info: Info,
) -> Result<Status> {
    on_host((m, n), (a, lda), jpvt, tau, (work, lwork))
}

/// As geqp3, with A and tau on the device and jpvt on the host. It takes no workspace query.
#[routine([magma_sgeqp3_gpu, magma_dgeqp3_gpu, _, _], fortran(arrays(dtau)))]
fn real_geqp3_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    jpvt: Host<*mut Int>,
    dtau: Device<*mut T>,
    _dwork: Device<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    on_device((m, n), (da, ldda), jpvt, dtau, lwork)
}

/// As the real geqp3_gpu. rwork is not used.
#[routine([_, _, magma_cgeqp3_gpu, magma_zgeqp3_gpu], fortran(arrays(dtau)))]
fn complex_geqp3_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    jpvt: Host<*mut Int>,
    dtau: Device<*mut T>,
    _dwork: Device<*mut T>,
    lwork: Arg<Int>,
    _rwork: Host<*mut T::Real>,
    info: Info,
) -> Result<Status> {
    on_device((m, n), (da, ldda), jpvt, dtau, lwork)
}

/// As geqp3_gpu, on a queue, which it waits for. A negative size asks for both sizes, in bytes.
#[routine([magma_sgeqp3_expert_gpu_work, magma_dgeqp3_expert_gpu_work, magma_cgeqp3_expert_gpu_work, magma_zgeqp3_expert_gpu_work])]
fn geqp3_expert_gpu_work<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    jpvt: Host<*mut Int>,
    dtau: Device<*mut T>,
    _host_work: Host<*mut c_void>,
    lwork_host: Host<*mut Int>,
    _device_work: Device<*mut c_void>,
    lwork_device: Host<*mut Int>,
    info: Info,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    // Callers turn the answer into geqp3_gpu's lwork, so it cannot be 0.
    let unchecked_shape = (m.size().unwrap_or(0), n.size().unwrap_or(0));
    let bytes = (documented_workspace::<T>(unchecked_shape) * size_of::<T>()) as Int;
    if is_byte_query([lwork_host, lwork_device])? {
        lwork_device.output()?.set(bytes);
        return Ok(Status::SUCCESS);
    }
    let shape = checked_shape(m, n, ldda)?;
    lwork_device.require(lwork_device.read()? >= bytes, "points to less than a query gives")?;
    let (a, tau) = device_arrays(shape, (da, ldda), dtau)?;
    with_pivots(jpvt, shape, |is_fixed| pivoted_qr::factor(&queue.exact()?, a, is_fixed, tau))
}
