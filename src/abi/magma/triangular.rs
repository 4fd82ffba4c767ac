//! Inverses of triangular and of positive definite matrices.

use super::square::{on_both_queues, square};
use super::workspace::is_byte_query;
use crate::abi::prelude::*;
use crate::base::Triangular;
use crate::linalg::{host, triangular};

/// Replaces a triangle by its inverse. A positive info is the place of a zero on the diagonal,
/// and then nothing changes.
#[routine([magma_strtri_gpu, magma_dtrtri_gpu, magma_ctrtri_gpu, magma_ztrtri_gpu], fortran)]
fn trtri_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    diag: Arg<magma_diag_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, diag, a) = (uplo.get()?, diag.get()?, square(n, da, ldda)?);
    Queue::private(|queue| triangular::invert(queue, uplo, diag, a)).map(Status::failed_at)
}

/// As trtri_gpu, for a matrix on the host.
#[routine([magma_strtri, magma_dtrtri, magma_ctrtri, magma_ztrtri], fortran)]
fn trtri<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    diag: Arg<magma_diag_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, diag, a) = (uplo.get()?, diag.get()?, square(n, a, lda)?);
    Queue::private(|queue| {
        host::on_device(queue, uplo.into(), a, |a| triangular::invert(queue, uplo, diag, a))
    })
    .map(Status::failed_at)
}

/// As trtri_gpu, on the caller's queues. It needs no workspace.
#[routine([magma_strtri_expert_gpu_work, magma_dtrtri_expert_gpu_work, magma_ctrtri_expert_gpu_work, magma_ztrtri_expert_gpu_work])]
fn trtri_expert_gpu_work<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    diag: Arg<magma_diag_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    info: Info,
    host_work: *mut c_void,
    lwork_host: Host<*mut Int>,
    device_work: *mut c_void,
    lwork_device: Host<*mut Int>,
    queues: Host<*mut magma_queue_t>,
) -> Result<Status> {
    let _ = (host_work, device_work);
    if is_byte_query([lwork_host, lwork_device])? {
        return Ok(Status::SUCCESS);
    }
    let (uplo, diag, a) = (uplo.get()?, diag.get()?, square(n, da, ldda)?);
    on_both_queues(queues, |queue| triangular::invert(queue, uplo, diag, a)).map(Status::failed_at)
}

/// Replaces U by the upper triangle of U U^H, or L by the lower triangle of L^H L.
#[routine([magma_slauum_gpu, magma_dlauum_gpu, magma_clauum_gpu, magma_zlauum_gpu], fortran)]
fn lauum_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, da, ldda)?);
    Queue::private(|queue| triangular::times_adjoint(queue, uplo, a)).map(|()| Status::SUCCESS)
}

/// As lauum_gpu, for a matrix on the host.
#[routine([magma_slauum, magma_dlauum, magma_clauum, magma_zlauum], fortran)]
fn lauum<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, a, lda)?);
    Queue::private(|queue| {
        host::on_device(queue, uplo.into(), a, |a| triangular::times_adjoint(queue, uplo, a))
    })
    .map(|()| Status::SUCCESS)
}

/// Replaces the factor from potrf_gpu by the same triangle of the matrix's inverse.
/// A positive info is the place of a zero on the factor's diagonal.
#[routine([magma_spotri_gpu, magma_dpotri_gpu, magma_cpotri_gpu, magma_zpotri_gpu], fortran)]
fn potri_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, da, ldda)?);
    Queue::private(|queue| triangular::invert_product(queue, uplo, a)).map(Status::failed_at)
}

/// As potri_gpu, for a matrix on the host.
#[routine([magma_spotri, magma_dpotri, magma_cpotri, magma_zpotri], fortran)]
fn potri<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, a, lda)?);
    Queue::private(|queue| {
        host::on_device(queue, uplo.into(), a, |a| triangular::invert_product(queue, uplo, a))
    })
    .map(Status::failed_at)
}

/// Stores the inverses of a triangle's diagonal blocks of order 128 one after another, with their
/// zeros. The last block, too, takes 128 by 128 entries.
#[routine([magmablas_strtri_diag, magmablas_dtrtri_diag, magmablas_ctrtri_diag, magmablas_ztrtri_diag], v1, fortran)]
fn trtri_diag<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    diag: Arg<magma_diag_t>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    d_dinva: Device<*mut T>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    const BLOCK: usize = 128;
    let (uplo, diag, order) = (uplo.get()?, diag.get()?, n.size()?);
    let a = Triangular::new(uplo, Op::None, diag, da.matrix((order, order), ldda)?);
    let inverses =
        d_dinva.matrix((BLOCK, order.next_multiple_of(BLOCK)), n.with_value(BLOCK as Int))?;
    triangular::invert_diagonal_blocks(&queue.exact()?, a, inverses)
}
