//! The doors to LU factorization.

use super::{finding_pivots, first_of_two};
use crate::abi::magma::{block_sizes, workspace};
use crate::abi::prelude::*;
use crate::linalg::distributed::BlockCyclic;
use crate::linalg::lu;

/// A = P L U with partial pivoting, for an m by n matrix on the device. The pivots are on the host.
#[routine([magma_sgetrf_gpu, magma_dgetrf_gpu, magma_cgetrf_gpu, magma_zgetrf_gpu], [magma_sgetrf_native, magma_dgetrf_native, magma_cgetrf_native, magma_zgetrf_native], fortran)]
fn getrf_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    if is_empty(m, n) {
        return Ok(Status::SUCCESS);
    }
    let a = da.matrix((m.size()?, n.size()?), ldda)?;
    finding_pivots(ipiv, a.rows().min(a.cols()), |pivots| {
        Queue::private(|queue| lu::factor(queue, a, Some(pivots)))
    })
}

/// MAGMA's device routines return for an empty matrix before they check anything.
fn is_empty(m: Arg<Int>, n: Arg<Int>) -> bool {
    m.value() == 0 || n.value() == 0
}

/// As getrf_gpu. The block size and the mode are checked, and change nothing.
#[routine([magma_sgetrf_gpu_expert, magma_dgetrf_gpu_expert, magma_cgetrf_gpu_expert, magma_zgetrf_gpu_expert])]
fn getrf_gpu_expert<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    info: Info,
    nb: Arg<Int>,
    mode: Arg<magma_mode_t>,
) -> Result<Status> {
    if !is_empty(m, n) {
        da.matrix((m.size()?, n.size()?), ldda)?;
        // MAGMA counts them as getrf_expert_gpu_work has them.
        mode.reported_as(&Label { name: "mode", position: 7 }).check()?;
        nb.reported_as(&Label { name: "nb", position: 8 }).at_least(1)?;
    }
    getrf_gpu(m, n, da, ldda, ipiv)
}

/// As getrf_gpu, on the first of two queues. A negative size asks for both sizes, which are 0.
#[routine([magma_sgetrf_expert_gpu_work, magma_dgetrf_expert_gpu_work, magma_cgetrf_expert_gpu_work, magma_zgetrf_expert_gpu_work])]
fn getrf_expert_gpu_work<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    info: Info,
    mode: Arg<magma_mode_t>,
    nb: Arg<Int>,
    recnb: Arg<Int>,
    _host_work: *mut c_void,
    lwork_host: Host<*mut Int>,
    _device_work: *mut c_void,
    lwork_device: Host<*mut Int>,
    _events: *mut magma_event_t,
    queues: Host<*mut magma_queue_t>,
) -> Result<Status> {
    if workspace::is_byte_query([lwork_host, lwork_device])? || is_empty(m, n) {
        return Ok(Status::SUCCESS);
    }
    let a = da.matrix((m.size()?, n.size()?), ldda)?;
    mode.check()?;
    nb.at_least(1)?;
    recnb.at_least(1)?;
    finding_pivots(ipiv, a.rows().min(a.cols()), |pivots| {
        lu::factor(&first_of_two(queues)?, a, Some(pivots))
    })
}

/// As getrf_gpu, on the caller's queue. The pivots and info are there when it returns.
#[routine([magma_sgetf2_gpu, magma_dgetf2_gpu, magma_cgetf2_gpu, magma_zgetf2_gpu], fortran)]
fn getf2_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<Status> {
    let a = da.matrix((m.size()?, n.size()?), ldda)?;
    finding_pivots(ipiv, a.rows().min(a.cols()), |pivots| {
        lu::factor(&queue.exact()?, a, Some(pivots))
    })
}

/// A = P L U with partial pivoting, for an m by n matrix on the host, which need not fit the device.
#[routine([magma_sgetrf, magma_dgetrf, magma_cgetrf, magma_zgetrf], fortran)]
fn getrf<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    ipiv: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let a = a.matrix((m.size()?, n.size()?), lda)?;
    finding_pivots(ipiv, a.rows().min(a.cols()), |pivots| {
        Queue::private(|queue| lu::factor_on_host(queue, a, Some(pivots)))
    })
}

/// As getrf, on the current device, whatever ngpu is. As in MAGMA, info does not count ngpu.
#[routine([magma_sgetrf_m, magma_dgetrf_m, magma_cgetrf_m, magma_zgetrf_m], fortran)]
fn getrf_m<T: Scalar>(
    _ngpu: Int,
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    ipiv: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    getrf(
        m.reported_as(&Label { name: "m", position: 1 }),
        n.reported_as(&Label { name: "n", position: 2 }),
        a.reported_as(&Label { name: "a", position: 3 }),
        lda.reported_as(&Label { name: "lda", position: 4 }),
        ipiv.reported_as(&Label { name: "ipiv", position: 5 }),
    )
}

/// As getrf_gpu, with blocks of magma_get_?getrf_nb(m, n) columns dealt to ngpu devices in turn.
#[routine([magma_sgetrf_mgpu, magma_dgetrf_mgpu, magma_cgetrf_mgpu, magma_zgetrf_mgpu])]
fn getrf_mgpu<T: Scalar>(
    ngpu: Arg<Int>,
    m: Arg<Int>,
    n: Arg<Int>,
    d_la: Host<*mut *mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let (m, n) = (m.size()?, n.size()?);
    ldda.leading(m)?;
    finding_pivots(ipiv, m.min(n), |pivots| {
        let block = block_sizes::getrf::<T>(m, n);
        // Devices beyond the last block hold nothing.
        let devices = ngpu.at_least(1)?.min(n.div_ceil(block));
        let layout = BlockCyclic { shape: (m, n), block, devices, by_rows: false };
        let share = |device| d_la.member(device)?.matrix(layout.local_shape(device), ldda);
        let shares = (0..devices).map(share).collect::<Result<Vec<_>>>()?;
        Queue::private(|queue| {
            layout.on_one_device(queue, &shares, |a| lu::factor(queue, a, Some(pivots)))
        })
    })
}

/// A = L U without pivoting, for an m by n matrix on the device.
#[routine([magma_sgetrf_nopiv_gpu, magma_dgetrf_nopiv_gpu, magma_cgetrf_nopiv_gpu, magma_zgetrf_nopiv_gpu], fortran)]
fn getrf_nopiv_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let a = da.matrix((m.size()?, n.size()?), ldda)?;
    Queue::private(|queue| lu::factor(queue, a, None)).map(Status::failed_at)
}

/// A = L U without pivoting, for an m by n matrix on the host, which need not fit the device.
#[routine([magma_sgetrf_nopiv, magma_dgetrf_nopiv, magma_cgetrf_nopiv, magma_zgetrf_nopiv], fortran)]
fn getrf_nopiv<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let a = a.matrix((m.size()?, n.size()?), lda)?;
    if a.is_empty() {
        return Ok(Status::SUCCESS);
    }
    Queue::private(|queue| lu::factor_on_host(queue, a, None)).map(Status::failed_at)
}

/// The same as getrf_nopiv.
#[routine([magma_sgetf2_nopiv, magma_dgetf2_nopiv, magma_cgetf2_nopiv, magma_zgetf2_nopiv], fortran)]
fn getf2_nopiv<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    getrf_nopiv(m, n, a, lda)
}

/// The same as sgetrf_gpu. Unlike MAGMA's, none of its products is in half precision.
#[routine]
fn magma_htgetrf_gpu(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut f32>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    getrf_gpu(m, n, da, ldda, ipiv)
}
