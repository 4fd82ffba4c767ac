//! Factoring members of many shapes.

use super::unpivoted;
use crate::abi::batch::survey;
use crate::abi::prelude::*;
use crate::backend::batched::lu::{Floor, Pivoting};
use crate::base::Batch;
use crate::linalg::batched::lu;
use std::ffi::c_void;

/// The arrays that describe the members.
#[derive(Clone, Copy)]
struct Members<T> {
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
}

impl<T: Scalar> Members<T> {
    fn within<'a>(self, count: usize, (rows, cols): (usize, usize)) -> Result<Batch<'a, T>> {
        let shape = (self.m.sizes(count, rows)?, self.n.sizes(count, cols)?);
        self.da_array.variable_batch(count, shape, self.ldda.strides(count)?)
    }

    /// Checks the sizes, for which it waits for the queue.
    fn surveyed<'a>(self, queue: &Queue, count: usize) -> Result<Batch<'a, T>> {
        let Self { m, n, ldda, .. } = self;
        let rules =
            [m.each_at_least(0), n.each_at_least(0), ldda.each_leading(m), ldda.each_at_least(1)];
        let [rows, cols, ..] = survey(queue, count, rules, true)?;
        self.within(count, (rows, cols))
    }

    fn factor(
        self,
        queue: &Queue,
        a: Batch<T>,
        ipiv_array: Device<*mut *mut Int>,
        info_array: Device<*mut Int>,
    ) -> Result<()> {
        let steps = self.n.sizes(a.count(), a.rows().min(a.cols()))?;
        let pivoting = Pivoting::Partial(ipiv_array.columns(a.count(), steps)?);
        lu::factor(queue, a, pivoting, info_array.each(a.count())?)
    }
}

/// As getrf_batched, with each member's own sizes. It waits for the queue to check those, and to
/// finish.
#[routine([magma_sgetrf_vbatched, magma_dgetrf_vbatched, magma_cgetrf_vbatched, magma_zgetrf_vbatched])]
fn getrf_vbatched<T: Scalar>(
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    ipiv_array: Device<*mut *mut Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (members, count) = (Members { m, n, da_array, ldda }, batch_count.size()?);
    queue.complete(|queue| {
        members.factor(queue, members.surveyed(queue, count)?, ipiv_array, info_array)
    })
}

/// As getrf_vbatched, given the largest sizes, and without checking or waiting. It needs neither
/// the other bounds, nor the block sizes, nor the two arrays of workspace.
#[routine([magma_sgetrf_vbatched_max_nocheck, magma_dgetrf_vbatched_max_nocheck, magma_cgetrf_vbatched_max_nocheck, magma_zgetrf_vbatched_max_nocheck])]
fn getrf_vbatched_max_nocheck<T: Scalar>(
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    _minmn: *mut Int,
    max_m: Arg<Int>,
    max_n: Arg<Int>,
    _max_minmn: Int,
    _max_mxn: Int,
    _nb: Int,
    _recnb: Int,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    ipiv_array: Device<*mut *mut Int>,
    _pivinfo_array: *mut *mut Int,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (members, most) = (Members { m, n, da_array, ldda }, (max_m.size()?, max_n.size()?));
    let a = members.within(batch_count.size()?, most)?;
    members.factor(&queue.batched()?.exact(), a, ipiv_array, info_array).map(|()| Status::SUCCESS)
}

/// As getrf_vbatched, given the largest sizes, and without checking or waiting. A negative lwork
/// asks for the size of the workspace, which is 0.
#[routine([magma_sgetrf_vbatched_max_nocheck_work, magma_dgetrf_vbatched_max_nocheck_work, magma_cgetrf_vbatched_max_nocheck_work, magma_zgetrf_vbatched_max_nocheck_work])]
fn getrf_vbatched_max_nocheck_work<T: Scalar>(
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    max_m: Arg<Int>,
    max_n: Arg<Int>,
    _max_minmn: Int,
    _max_mxn: Int,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    dipiv_array: Device<*mut *mut Int>,
    info_array: Device<*mut Int>,
    _work: *mut c_void,
    lwork: Host<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    if crate::abi::magma::workspace::is_byte_query([lwork])? {
        return Ok(Status::SUCCESS);
    }
    let (members, most) = (Members { m, n, da_array, ldda }, (max_m.size()?, max_n.size()?));
    let a = members.within(batch_count.size()?, most)?;
    members.factor(&queue.batched()?.exact(), a, dipiv_array, info_array).map(|()| Status::SUCCESS)
}

fn factor_unpivoted<T: Scalar>(
    members: Members<T>,
    pivoting: Pivoting<T>,
    info_array: Device<*mut Int>,
    count: usize,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    queue.complete(|queue| {
        lu::factor(queue, members.surveyed(queue, count)?, pivoting, info_array.each(count)?)
    })
}

/// As getrf_vbatched, without pivoting. From MAGMA 2.10.
#[routine([magma_sgetrf_nopiv_vbatched, magma_dgetrf_nopiv_vbatched, magma_cgetrf_nopiv_vbatched, magma_zgetrf_nopiv_vbatched])]
fn getrf_nopiv_vbatched<T: Scalar>(
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (members, count) = (Members { m, n, da_array, ldda }, batch_count.size()?);
    factor_unpivoted(members, unpivoted(), info_array, count, queue)
}

/// As getrf_nopiv_vbatched. A pivot whose |re| + |im| is less than its member's tolerance becomes
/// that tolerance, with the sign of its real part, and info counts how often. The tolerances are in
/// dtol_array, or all eps if that is NULL. With a tolerance of 0, info is the first zero pivot.
#[routine([magma_sgetrf_nopiv_expert_vbatched, magma_dgetrf_nopiv_expert_vbatched, magma_cgetrf_nopiv_expert_vbatched, magma_zgetrf_nopiv_expert_vbatched])]
fn getrf_nopiv_expert_vbatched<T: Scalar>(
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    dtol_array: Device<*mut T::Real>,
    eps: T::Real,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (members, count) = (Members { m, n, da_array, ldda }, batch_count.size()?);
    let floor = if dtol_array.value().is_null() {
        Floor::All(eps)
    } else {
        Floor::Each(dtol_array.each(count)?)
    };
    factor_unpivoted(members, Pivoting::None(floor), info_array, count, queue)
}
