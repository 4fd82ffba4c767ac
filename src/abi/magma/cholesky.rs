//! Cholesky factorization, and solving with it.

use super::block_sizes;
use super::square::{on_both_queues, square, system};
use super::workspace::is_byte_query;
use crate::abi::prelude::*;
use crate::linalg::cholesky;
use crate::linalg::distributed::BlockCyclic;

// The routines for several devices number their arguments as if `ngpu` were not there.
const UPLO: &Label = &Label { name: "uplo", position: 1 };
const N: &Label = &Label { name: "n", position: 2 };
const LDA: &Label = &Label { name: "lda", position: 4 };
const LDDA: &Label = &Label { name: "ldda", position: 4 };

/// A = L L^H or U^H U for a positive definite matrix on the device.
/// A positive info is the order of the first leading minor that is not positive.
#[routine([magma_spotrf_gpu, magma_dpotrf_gpu, magma_cpotrf_gpu, magma_zpotrf_gpu], [magma_spotrf_native, magma_dpotrf_native, magma_cpotrf_native, magma_zpotrf_native], fortran)]
fn potrf_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, da, ldda)?);
    Queue::private(|queue| cholesky::factor(queue, uplo, a)).map(Status::failed_at)
}

/// As potrf_gpu. nb and mode are checked, and change nothing.
#[routine([magma_spotrf_expert_gpu, magma_dpotrf_expert_gpu, magma_cpotrf_expert_gpu, magma_zpotrf_expert_gpu])]
fn potrf_expert_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    info: Info,
    nb: Arg<Int>,
    mode: Arg<magma_mode_t>,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, da, ldda)?);
    nb.at_least(1)?;
    mode.check()?;
    Queue::private(|queue| cholesky::factor(queue, uplo, a)).map(Status::failed_at)
}

/// As potrf_gpu, on the caller's queues. It needs no workspace and no events.
#[routine([magma_spotrf_expert_gpu_work, magma_dpotrf_expert_gpu_work, magma_cpotrf_expert_gpu_work, magma_zpotrf_expert_gpu_work])]
fn potrf_expert_gpu_work<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    info: Info,
    mode: Arg<magma_mode_t>,
    nb: Arg<Int>,
    recnb: Arg<Int>,
    host_work: *mut c_void,
    lwork_host: Host<*mut Int>,
    device_work: *mut c_void,
    lwork_device: Host<*mut Int>,
    events: *mut magma_event_t,
    queues: Host<*mut magma_queue_t>,
) -> Result<Status> {
    let _ = (host_work, device_work, events);
    if is_byte_query([lwork_host, lwork_device])? || n.value() == 0 {
        return Ok(Status::SUCCESS);
    }
    let (uplo, a) = (uplo.get()?, square(n, da, ldda)?);
    mode.check()?;
    nb.at_least(1)?;
    recnb.at_least(1)?;
    on_both_queues(queues, |queue| cholesky::factor(queue, uplo, a)).map(Status::failed_at)
}

/// As potrf_gpu, on the caller's queue.
#[routine([magma_spotf2_gpu, magma_dpotf2_gpu, magma_cpotf2_gpu, magma_zpotf2_gpu], fortran)]
fn potf2_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, da, ldda)?);
    let queue = queue.exact()?;
    let failure = cholesky::factor(&queue, uplo, a)?;
    queue.sync().map(|()| Status::failed_at(failure))
}

/// As potrf_gpu, for a matrix on the host, which need not fit on the device.
#[routine([magma_spotrf, magma_dpotrf, magma_cpotrf, magma_zpotrf], fortran)]
fn potrf<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, a, lda)?);
    Queue::private(|queue| cholesky::host::factor_and_solve(queue, uplo, a, a.block(.., ..0)))
        .map(Status::failed_at)
}

/// As potrf, on the caller's two queues. dA is not used.
#[routine([magma_spotrf_expert, magma_dpotrf_expert, magma_cpotrf_expert, magma_zpotrf_expert])]
fn potrf_expert<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    _da: *mut T,
    _ldda: Int,
    info: Info,
    queues: Host<*mut magma_queue_t>,
) -> Result<Status> {
    let (uplo, a) = (uplo.get()?, square(n, a, lda)?);
    let factor = |queue: &Queue| cholesky::host::factor_and_solve(queue, uplo, a, a.block(.., ..0));
    on_both_queues(queues, factor).map(Status::failed_at)
}

/// As potrf. It computes on the current device, whatever ngpu is.
#[routine([magma_spotrf_m, magma_dpotrf_m, magma_cpotrf_m, magma_zpotrf_m], fortran)]
fn potrf_m<T: Scalar>(
    ngpu: Arg<Int>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    ngpu.at_least(1)?;
    potrf(uplo.reported_as(UPLO), n.reported_as(N), a, lda.reported_as(LDA))
}

/// As potrf_gpu, for a matrix dealt to ngpu devices in blocks of magma_get_potrf_nb(n):
/// the upper triangle by columns, the lower one by rows.
#[routine([magma_spotrf_mgpu, magma_dpotrf_mgpu, magma_cpotrf_mgpu, magma_zpotrf_mgpu])]
fn potrf_mgpu<T: Scalar>(
    ngpu: Arg<Int>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    d_la: Host<*mut *mut T>,
    ldda: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let devices = ngpu.at_least(1)?;
    let (uplo, n) = (uplo.reported_as(UPLO).get()?, n.reported_as(N).size()?);
    if n == 0 {
        return Ok(Status::SUCCESS);
    }
    let block = block_sizes::potrf::<T>(n);
    let layout = BlockCyclic { shape: (n, n), block, devices, by_rows: uplo == Uplo::Lower };
    let share =
        |device| d_la.member(device)?.matrix(layout.local_shape(device), ldda.reported_as(LDDA));
    let shares = (0..devices).map(share).collect::<Result<Vec<_>>>()?;
    Queue::private(|queue| {
        layout.on_one_device(queue, &shares, |a| cholesky::factor(queue, uplo, a))
    })
    .map(Status::failed_at)
}

/// Solves A X = B, given the factor from potrf_gpu. X replaces B.
#[routine([magma_spotrs_gpu, magma_dpotrs_gpu, magma_cpotrs_gpu, magma_zpotrs_gpu], fortran)]
fn potrs_gpu<T: Scalar>(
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
    Queue::private(|queue| cholesky::solve(queue, uplo, a, b)).map(|()| Status::SUCCESS)
}

/// As potrs_gpu, enqueued on the caller's queue. It needs no workspace.
#[routine([magma_spotrs_expert_gpu_work, magma_dpotrs_expert_gpu_work, magma_cpotrs_expert_gpu_work, magma_zpotrs_expert_gpu_work])]
fn potrs_expert_gpu_work<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
    host_work: *mut c_void,
    lwork_host: Host<*mut Int>,
    device_work: *mut c_void,
    lwork_device: Host<*mut Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let _ = (host_work, device_work);
    if is_byte_query([lwork_host, lwork_device])? {
        return Ok(Status::SUCCESS);
    }
    let (uplo, [a, b]) = (uplo.get()?, system((n, nrhs), (da, ldda), (db, lddb))?);
    cholesky::solve(&queue.exact()?, uplo, a, b).map(|()| Status::SUCCESS)
}

/// Factors A as potrf_gpu does, and if that succeeds replaces B by the solution of A X = B.
#[routine([magma_sposv_gpu, magma_dposv_gpu, magma_cposv_gpu, magma_zposv_gpu], fortran)]
fn posv_gpu<T: Scalar>(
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
    Queue::private(|queue| cholesky::factor_and_solve(queue, uplo, a, b)).map(Status::failed_at)
}

/// As posv_gpu, for matrices on the host, which need not fit on the device.
#[routine([magma_sposv, magma_dposv, magma_cposv, magma_zposv], fortran)]
fn posv<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, [a, b]) = (uplo.get()?, system((n, nrhs), (a, lda), (b, ldb))?);
    Queue::private(|queue| cholesky::host::factor_and_solve(queue, uplo, a, b))
        .map(Status::failed_at)
}
