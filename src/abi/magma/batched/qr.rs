//! QR factorization of batches.

use crate::abi::magma::workspace::is_byte_query;
use crate::abi::prelude::*;
use crate::base::{Batch, Vector};
use crate::linalg::batched::qr;

/// The arrays that all the routines have.
struct Problem<'a, T> {
    a: Batch<'a, T>,
    tau: Batch<'a, T>,
    infos: Vector<'a, Int>,
}

impl<T: Scalar> Problem<'_, T> {
    fn new(
        (m, n, ldda): (usize, usize, usize),
        (da_array, dtau_array): (Device<*mut *mut T>, Device<*mut *mut T>),
        info_array: Device<*mut Int>,
        batch_count: Arg<Int>,
    ) -> Result<Self> {
        let count = batch_count.size()?;
        let a = da_array.batch(count, (m, n), ldda)?;
        let tau = dtau_array.columns(count, m.min(n).into())?;
        // MAGMA needs no array at all for empty members.
        let has_infos = !(a.is_empty() && info_array.value().is_null());
        Ok(Self { a, tau, infos: info_array.each(if has_infos { count } else { 0 })? })
    }

    fn factor(&self, queue: &Queue) -> Result<Status> {
        qr::factor(queue, self.a, self.tau, self.infos).map(|()| Status::SUCCESS)
    }
}

fn sizes(m: Arg<Int>, n: Arg<Int>, ldda: Arg<Int>) -> Result<(usize, usize, usize)> {
    let (m, n) = (m.size()?, n.size()?);
    Ok((m, n, ldda.leading(m)?))
}

/// A = Q R in LAPACK's form, for each member. It waits for the queue.
#[routine([magma_sgeqrf_batched, magma_dgeqrf_batched, magma_cgeqrf_batched, magma_zgeqrf_batched])]
fn geqrf_batched<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dtau_array: Device<*mut *mut T>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let problem =
        Problem::new(sizes(m, n, ldda)?, (da_array, dtau_array), info_array, batch_count)?;
    queue.complete(|queue| problem.factor(queue).map(drop))
}

/// As geqrf_batched, without waiting. A negative `device_lwork` asks for the bytes of workspace.
#[routine([magma_sgeqrf_batched_work, magma_dgeqrf_batched_work, magma_cgeqrf_batched_work, magma_zgeqrf_batched_work])]
fn geqrf_batched_work<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dtau_array: Device<*mut *mut T>,
    info_array: Device<*mut Int>,
    _device_work: Device<*mut c_void>,
    device_lwork: Host<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    if is_byte_query([device_lwork])? {
        return Ok(Status::SUCCESS);
    }
    Problem::new(sizes(m, n, ldda)?, (da_array, dtau_array), info_array, batch_count)?
        .factor(&queue.batched()?.exact())
}

/// As geqrf_batched, without waiting. If `provide_rt` is positive, the nb × nb diagonal blocks of A
/// get the 1s and 0s of V, and dT the triangular factors of those panels, side by side. dR then gets
/// all of R if `provide_rt` is 1, and otherwise its diagonal blocks, side by side.
#[routine([magma_sgeqrf_expert_batched, magma_dgeqrf_expert_batched, magma_cgeqrf_expert_batched, magma_zgeqrf_expert_batched])]
fn geqrf_expert_batched<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    nb: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dr_array: Device<*mut *mut T>,
    lddr: Arg<Int>,
    dt_array: Device<*mut *mut T>,
    lddt: Arg<Int>,
    dtau_array: Device<*mut *mut T>,
    provide_rt: Int,
    _dw_array: Device<*mut *mut T>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let sizes @ (m, n, _) = sizes(m, n, ldda.reported_as(&Label { name: "ldda", position: 4 }))?;
    let (reflectors, is_whole) = (m.min(n), provide_rt == 1);
    let width = if reflectors == 0 { 0 } else { nb.at_least(1)?.min(reflectors) };
    let r_rows = if is_whole { reflectors } else { width };
    let lddr = lddr.reported_as(&Label { name: "lddr", position: 6 }).at_least(r_rows)?;
    let lddt = lddt.reported_as(&Label { name: "lddt", position: 8 }).at_least(width)?;
    let problem = Problem::new(sizes, (da_array, dtau_array), info_array, batch_count)?;
    let (count, queue) = (problem.a.count(), queue.batched()?.exact());
    if provide_rt <= 0 {
        return problem.factor(&queue);
    }
    let r = dr_array.batch(count, (r_rows, n), lddr)?;
    let t = dt_array.batch(count, (width, n), lddt)?;
    let status = problem.factor(&queue)?;
    qr::split(&queue, (problem.a, problem.tau), (r, is_whole), t).map(|()| status)
}
