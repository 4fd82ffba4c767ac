//! MAGMA 2.10's singular value decomposition of batches.

use super::infos_of;
use crate::abi::prelude::*;
use crate::linalg::spectral::jacobi::{self, SvdBatch};

/// Any legal value will do, since our kernels have no blocks of columns.
const BLOCK_COLUMNS: Int = 16;

fn wants_vectors(job: Arg<magma_vec_t>) -> Result<bool> {
    const NAMES: &str = "MagmaNoVec, MagmaVec or MagmaSomeVec";
    job.choose(&[Some(false), Some(true), None, None, Some(true)], NAMES)?
        .ok_or_else(|| job.illegal(format_args!("is not {NAMES}")))
}

/// The shapes of A, U and V. Unwanted vectors have no entries.
fn shapes(
    jobu: Arg<magma_vec_t>,
    jobv: Arg<magma_vec_t>,
    m: Arg<Int>,
    n: Arg<Int>,
) -> Result<[(usize, usize); 3]> {
    let (with_u, with_v) = (wants_vectors(jobu)?, wants_vectors(jobv)?);
    let (m, n) = (m.size()?, n.size()?);
    let vectors = |is_wanted, rows| if is_wanted { (rows, m.min(n)) } else { (0, 0) };
    Ok([(m, n), vectors(with_u, m), vectors(with_v, n)])
}

/// Whether the size is negative, which asks for the bytes of workspace. We need none.
fn is_query(device_lwork: Host<*mut i64>) -> Result<bool> {
    if device_lwork.read()? >= 0 {
        return Ok(false);
    }
    device_lwork.cleared(0).map(|_| true)
}

fn decompose<T: Scalar>(queue: Arg<magma_queue_t>, batch: SvdBatch<T>) -> Result<Status> {
    jacobi::decompose(&queue.batched()?.exact(), batch).map(|()| Status::SUCCESS)
}

type Listed<T> = (Device<*mut *mut T>, Arg<Int>);

/// `more_checks` are those that come before `batch_count`'s.
fn listed<'a, T: Scalar>(
    [of_a, of_u, of_v]: [(usize, usize); 3],
    [(a, ldda), (u, lddu), (v, lddv)]: [Listed<T>; 3],
    (values, infos): (Device<*mut *mut T::Real>, Device<*mut Int>),
    more_checks: Result<()>,
    batch_count: Arg<Int>,
) -> Result<SvdBatch<'a, T>> {
    let (ldda, lddu, lddv) = (ldda.leading(of_a.0)?, lddu.leading(of_u.0)?, lddv.leading(of_v.0)?);
    let count = more_checks.and(batch_count.size())?;
    let (a, values) =
        (a.batch(count, of_a, ldda)?, values.columns(count, of_a.0.min(of_a.1).into())?);
    let (u, v) = (u.batch(count, of_u, lddu)?, v.batch(count, of_v, lddv)?);
    Ok(SvdBatch { a, values, u, v, infos: infos_of(a, infos)? })
}

/// The first member, the leading dimension and the stride.
type Strided<T> = (Device<*mut T>, Arg<Int>, Arg<Int>);

fn strided<'a, T: Scalar>(
    [of_a @ (m, n), of_u, of_v]: [(usize, usize); 3],
    [(a, ldda, stride_a), (u, lddu, stride_u), (v, lddv, stride_v)]: [Strided<T>; 3],
    (values, stride_s, infos): (Device<*mut T::Real>, Arg<Int>, Device<*mut Int>),
    batch_count: Arg<Int>,
) -> Result<SvdBatch<'a, T>> {
    let (ldda, short) = (ldda.leading(m)?, m.min(n));
    stride_a.at_least(m * n).and(stride_s.at_least(short))?;
    let (lddu, _) = (lddu.leading(of_u.0)?, stride_u.at_least(m * short)?);
    let (lddv, _) = (lddv.leading(of_v.0)?, stride_v.at_least(n * short)?);
    let count = batch_count.size()?;
    let a = a.strided_batch(count, of_a, ldda, stride_a.value())?;
    let values = values.strided_batch(count, (short, 1), short, stride_s.value())?;
    let u = u.strided_batch(count, of_u, lddu, stride_u.value())?;
    let v = v.strided_batch(count, of_v, lddv, stride_v.value())?;
    Ok(SvdBatch { a, values, u, v, infos: infos_of(a, infos)? })
}

/// A = U diag(S) Vᴴ in economy size for each member, with S descending. It gives V, not Vᴴ. A is
/// unchanged unless U is the same array. From MAGMA 2.10.
#[routine([magma_sgesvj_batched, magma_dgesvj_batched, magma_cgesvj_batched, magma_zgesvj_batched])]
fn gesvj_batched<T: Scalar>(
    jobu: Arg<magma_vec_t>,
    jobv: Arg<magma_vec_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    ds_array: Device<*mut *mut T::Real>,
    du_array: Device<*mut *mut T>,
    lddu: Arg<Int>,
    dv_array: Device<*mut *mut T>,
    lddv: Arg<Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let matrices = [(da_array, ldda), (du_array, lddu), (dv_array, lddv)];
    decompose(
        queue,
        listed(shapes(jobu, jobv, m, n)?, matrices, (ds_array, info_array), Ok(()), batch_count)?,
    )
}

/// As gesvj_batched. A negative `device_lwork` asks for the bytes of workspace.
#[routine([magma_sgesvj_expert_batched, magma_dgesvj_expert_batched, magma_cgesvj_expert_batched, magma_zgesvj_expert_batched], [magma_sgesvj_qr_expert_batched, magma_dgesvj_qr_expert_batched, magma_cgesvj_qr_expert_batched, magma_zgesvj_qr_expert_batched])]
fn gesvj_expert_batched<T: Scalar>(
    jobu: Arg<magma_vec_t>,
    jobv: Arg<magma_vec_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    ds_array: Device<*mut *mut T::Real>,
    du_array: Device<*mut *mut T>,
    lddu: Arg<Int>,
    dv_array: Device<*mut *mut T>,
    lddv: Arg<Int>,
    info_array: Device<*mut Int>,
    _device_work: Device<*mut c_void>,
    device_lwork: Host<*mut i64>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    if is_query(device_lwork)? {
        return Ok(Status::SUCCESS);
    }
    gesvj_batched(
        jobu,
        jobv,
        m,
        n,
        da_array,
        ldda,
        ds_array,
        du_array,
        lddu,
        dv_array,
        lddv,
        info_array,
        batch_count,
        queue,
    )
}

/// As gesvj_expert_batched. The tuning arguments are only checked: it iterates to full accuracy.
#[routine([magma_sgesvj_blocked_expert_batched, magma_dgesvj_blocked_expert_batched, magma_cgesvj_blocked_expert_batched, magma_zgesvj_blocked_expert_batched])]
fn gesvj_blocked_expert_batched<T: Scalar>(
    jobu: Arg<magma_vec_t>,
    jobv: Arg<magma_vec_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    ds_array: Device<*mut *mut T::Real>,
    du_array: Device<*mut *mut T>,
    lddu: Arg<Int>,
    dv_array: Device<*mut *mut T>,
    lddv: Arg<Int>,
    info_array: Device<*mut Int>,
    nb: Arg<Int>,
    max_sweeps: Arg<Int>,
    heevj_max_sweeps: Arg<Int>,
    heevj_tol: Arg<T::Real>,
    heevj_tol_min: Arg<T::Real>,
    heevj_tol_scal: Arg<T::Real>,
    _device_work: Device<*mut c_void>,
    device_lwork: Host<*mut i64>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    if is_query(device_lwork)? {
        return Ok(Status::SUCCESS);
    }
    let at_least = |it: Arg<T::Real>, least| match it.value() < T::real(least) {
        true => Err(it.illegal(format_args!("is less than {least}"))),
        false => Ok(()),
    };
    let tuning = (nb.at_least(2).and(max_sweeps.at_least(1)).and(heevj_max_sweeps.at_least(1)))
        .and(at_least(heevj_tol, 0.0))
        .and(at_least(heevj_tol_min, 0.0))
        .and(at_least(heevj_tol_scal, 1.0));
    let matrices = [(da_array, ldda), (du_array, lddu), (dv_array, lddv)];
    decompose(
        queue,
        listed(shapes(jobu, jobv, m, n)?, matrices, (ds_array, info_array), tuning, batch_count)?,
    )
}

/// As gesvj_batched, for members that lie a fixed number of entries apart.
#[routine([magma_sgesvj_batched_strided, magma_dgesvj_batched_strided, magma_cgesvj_batched_strided, magma_zgesvj_batched_strided])]
fn gesvj_batched_strided<T: Scalar>(
    jobu: Arg<magma_vec_t>,
    jobv: Arg<magma_vec_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    stride_a: Arg<Int>,
    ds: Device<*mut T::Real>,
    stride_s: Arg<Int>,
    du: Device<*mut T>,
    lddu: Arg<Int>,
    stride_u: Arg<Int>,
    dv: Device<*mut T>,
    lddv: Arg<Int>,
    stride_v: Arg<Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let matrices = [(da, ldda, stride_a), (du, lddu, stride_u), (dv, lddv, stride_v)];
    decompose(
        queue,
        strided(shapes(jobu, jobv, m, n)?, matrices, (ds, stride_s, info_array), batch_count)?,
    )
}

/// As gesvj_batched_strided. A negative `device_lwork` asks for the bytes of workspace.
#[routine([magma_sgesvj_expert_batched_strided, magma_dgesvj_expert_batched_strided, magma_cgesvj_expert_batched_strided, magma_zgesvj_expert_batched_strided])]
fn gesvj_expert_batched_strided<T: Scalar>(
    jobu: Arg<magma_vec_t>,
    jobv: Arg<magma_vec_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    stride_a: Arg<Int>,
    ds: Device<*mut T::Real>,
    stride_s: Arg<Int>,
    du: Device<*mut T>,
    lddu: Arg<Int>,
    stride_u: Arg<Int>,
    dv: Device<*mut T>,
    lddv: Arg<Int>,
    stride_v: Arg<Int>,
    info_array: Device<*mut Int>,
    _device_work: Device<*mut c_void>,
    device_lwork: Host<*mut i64>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    if is_query(device_lwork)? {
        return Ok(Status::SUCCESS);
    }
    gesvj_batched_strided(
        jobu,
        jobv,
        m,
        n,
        da,
        ldda,
        stride_a,
        ds,
        stride_s,
        du,
        lddu,
        stride_u,
        dv,
        lddv,
        stride_v,
        info_array,
        batch_count,
        queue,
    )
}

/// A value for gesvj_blocked_expert_batched's `nb`.
#[routine([magma_get_sgesvj_batched_nb, magma_get_dgesvj_batched_nb, magma_get_cgesvj_batched_nb, magma_get_zgesvj_batched_nb])]
fn get_gesvj_batched_nb<T: Scalar>(_m: Int, _n: Int) -> Result<Int> {
    Ok(BLOCK_COLUMNS)
}
