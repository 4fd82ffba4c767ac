//! A = Q R.

use super::{MOST_DEVICES, run_unless, split};
use crate::abi::magma::block_sizes::GEQRF;
use crate::abi::magma::workspace::{is_byte_query, is_query};
use crate::abi::prelude::*;
use crate::linalg::distributed::BlockCyclic;
use crate::linalg::householder::Form;
use crate::linalg::qr;

/// A = Q R on the host, out of core if A does not fit on the device.
#[routine([magma_sgeqrf, magma_dgeqrf, magma_cgeqrf, magma_zgeqrf], [magma_sgeqrf_ooc, magma_dgeqrf_ooc, magma_cgeqrf_ooc, magma_zgeqrf_ooc], fortran)]
fn geqrf<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    factor_on_host(m, n, a, lda, tau, work, lwork)
}

/// As geqrf. It computes on the current device.
#[routine([magma_sgeqrf_m, magma_dgeqrf_m, magma_cgeqrf_m, magma_zgeqrf_m], fortran)]
fn geqrf_m<T: Scalar>(
    ngpu: Arg<Int>,
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    ngpu.require((0..=MOST_DEVICES).contains(&ngpu.value()), "is not a number of devices")?;
    factor_on_host(m, n, a, lda, tau, work, lwork)
}

fn factor_on_host<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
) -> Result<Status> {
    let (m, n) = (m.size()?, n.size()?);
    let a = a.matrix_if(lwork.value() != -1, (m, n), lda)?;
    let tau = tau.column(a.rows().min(a.cols()))?;
    run_unless(is_query(work, lwork, n.max(1), n * GEQRF)? || a.is_empty(), |queue| {
        qr::with_host_tau(queue, tau, |tau| qr::factor_from_host(queue, a, tau))
    })
}

/// A = Q R in LAPACK's form, with tau on the host.
#[routine([magma_sgeqrf2_gpu, magma_dgeqrf2_gpu, magma_cgeqrf2_gpu, magma_zgeqrf2_gpu], fortran)]
fn geqrf2_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    tau: Host<*mut T>,
    info: Info,
) -> Result<Status> {
    let a = da.matrix((m.size()?, n.size()?), ldda)?;
    let tau = tau.column(a.rows().min(a.cols()))?;
    run_unless(a.is_empty(), |queue| {
        qr::with_host_tau(queue, tau, |tau| qr::factor(queue, Form::QR, a, tau))
    })
}

/// A = Q R in LAPACK's form, with tau on the device.
#[routine([magma_sgeqr2_gpu, magma_dgeqr2_gpu, magma_cgeqr2_gpu, magma_zgeqr2_gpu])]
fn geqr2_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    dtau: Device<*mut T>,
    _dwork: Device<*mut T::Real>,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<Status> {
    let a = da.matrix((m.size()?, n.size()?), ldda)?;
    let tau = dtau.column(a.rows().min(a.cols()))?.column(0);
    qr::factor(&queue.exact()?, Form::QR, a, tau).map(|()| Status::SUCCESS)
}

/// As geqrf2_gpu, for a matrix whose blocks of geqrf_nb columns are dealt to ngpu devices.
#[routine([magma_sgeqrf2_mgpu, magma_dgeqrf2_mgpu, magma_cgeqrf2_mgpu, magma_zgeqrf2_mgpu])]
fn geqrf2_mgpu<T: Scalar>(
    ngpu: Arg<Int>,
    m: Arg<Int>,
    n: Arg<Int>,
    d_la: Host<*mut *mut T>,
    ldda: Arg<Int>,
    tau: Host<*mut T>,
    info: Info,
) -> Result<Status> {
    // MAGMA numbers these arguments as geqrf2_gpu's.
    let m = m.reported_as(&Label { name: "m", position: 1 }).size()?;
    let n = n.reported_as(&Label { name: "n", position: 2 }).size()?;
    ldda.reported_as(&Label { name: "ldda", position: 4 }).leading(m)?;
    if m.min(n) == 0 {
        return Ok(Status::SUCCESS);
    }
    let layout =
        BlockCyclic { shape: (m, n), block: GEQRF, devices: ngpu.at_least(1)?, by_rows: false };
    let share = |device| d_la.member(device)?.matrix(layout.local_shape(device), ldda);
    let shares = (0..layout.devices).map(share).collect::<Result<Vec<_>>>()?;
    let tau = tau.column(m.min(n))?;
    run_unless(false, |queue| {
        qr::with_host_tau(queue, tau, |tau| {
            layout.on_one_device(queue, &shares, |a| qr::factor(queue, Form::QR, a, tau))
        })
    })
}

/// A = Q R. dT receives the reflector blocks' T, and the inverses of R's diagonal blocks, in
/// whose place A holds the identity's upper triangle. The last block stays in LAPACK's form.
#[routine([magma_sgeqrf_gpu, magma_dgeqrf_gpu, magma_cgeqrf_gpu, magma_zgeqrf_gpu], fortran)]
fn geqrf_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    tau: Host<*mut T>,
    dt: Device<*mut T>,
    info: Info,
) -> Result<Status> {
    factor_split(m, n, da, ldda, tau, dt, true)
}

/// As geqrf_gpu, but R's diagonal blocks are not inverted.
#[routine([magma_sgeqrf3_gpu, magma_dgeqrf3_gpu, magma_cgeqrf3_gpu, magma_zgeqrf3_gpu], fortran)]
fn geqrf3_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    tau: Host<*mut T>,
    dt: Device<*mut T>,
    info: Info,
) -> Result<Status> {
    factor_split(m, n, da, ldda, tau, dt, false)
}

fn factor_split<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    tau: Host<*mut T>,
    dt: Device<*mut T>,
    invert: bool,
) -> Result<Status> {
    let a = da.matrix((m.size()?, n.size()?), ldda)?;
    let (tau, form) = (tau.column(a.rows().min(a.cols()))?, split(a, dt, GEQRF, invert)?);
    run_unless(a.is_empty(), |queue| qr::with_host_tau(queue, tau, |tau| form.factor(queue, tau)))
}

/// As geqrf_gpu, with blocks of nb columns, on the caller's queues. It needs no workspace.
#[routine([magma_sgeqrf_expert_gpu_work, magma_dgeqrf_expert_gpu_work, magma_cgeqrf_expert_gpu_work, magma_zgeqrf_expert_gpu_work])]
fn geqrf_expert_gpu_work<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    tau: Host<*mut T>,
    dt: Device<*mut T>,
    info: Info,
    mode: Arg<magma_mode_t>,
    nb: Arg<Int>,
    _host_work: Host<*mut c_void>,
    lwork_host: Host<*mut Int>,
    _device_work: Device<*mut c_void>,
    lwork_device: Host<*mut Int>,
    queues: Host<*mut magma_queue_t>,
) -> Result<Status> {
    if is_byte_query([lwork_host, lwork_device])? {
        return Ok(Status::SUCCESS);
    }
    let a = da.matrix((m.size()?, n.size()?), ldda)?;
    let tau = tau.column(a.rows().min(a.cols()))?;
    mode.check()?;
    let form = split(a, dt, nb.at_least(1)?, true)?;
    if !a.is_empty() {
        queues.member::<()>(1)?.get()?.sync()?;
        let queue = queues.member::<()>(0)?.exact()?;
        qr::with_host_tau(&queue, tau, |tau| form.factor(&queue, tau))?;
    }
    Ok(Status::SUCCESS)
}
