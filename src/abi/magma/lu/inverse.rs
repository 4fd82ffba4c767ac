//! The inverse of a general matrix.

use super::{first_of_two, given_pivots};
use crate::abi::magma::{block_sizes, workspace};
use crate::abi::prelude::*;
use crate::linalg::lu;

/// Overwrites getrf's factors on the device with the inverse. lwork is at least
/// n * magma_get_?getri_nb(n), though dwork goes unused.
#[routine([magma_sgetri_gpu, magma_dgetri_gpu, magma_cgetri_gpu, magma_zgetri_gpu], fortran(addresses(_dwork)))]
fn getri_gpu<T: Scalar>(
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    _dwork: *mut T,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let n = n.size()?;
    let a = da.matrix((n, n), ldda)?;
    lwork.at_least((n * block_sizes::GETRI).min(Int::MAX as usize))?;
    let pivots = given_pivots(ipiv, n)?;
    Queue::private(|queue| lu::invert(queue, a, pivots)).map(Status::failed_at)
}

/// As getri_gpu, on the first of two queues. A negative size asks for both sizes, which are 0.
#[routine([magma_sgetri_expert_gpu_work, magma_dgetri_expert_gpu_work, magma_cgetri_expert_gpu_work, magma_zgetri_expert_gpu_work])]
fn getri_expert_gpu_work<T: Scalar>(
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    info: Info,
    _mode: Arg<magma_mode_t>,
    _host_work: *mut c_void,
    lwork_host: Host<*mut Int>,
    _device_work: *mut c_void,
    lwork_device: Host<*mut Int>,
    queues: Host<*mut magma_queue_t>,
) -> Result<Status> {
    if workspace::is_byte_query([lwork_host, lwork_device])? {
        return Ok(Status::SUCCESS);
    }
    let n = n.size()?;
    let (a, pivots) = (da.matrix((n, n), ldda)?, given_pivots(ipiv, n)?);
    lu::invert(&first_of_two(queues)?, a, pivots).map(Status::failed_at)
}
