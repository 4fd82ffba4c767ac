//! Solving and inverting. As in MAGMA, these routines wait for their queue.

use super::unpivoted;
use crate::abi::argument::Label;
use crate::abi::batch::systems;
use crate::abi::prelude::*;
use crate::backend::batched::lu::{Pivoting, Swaps};
use crate::linalg::batched::lu;

/// Where MAGMA reports `lddb`, whatever its position.
const LDDB_OF_GETRS: Label = Label { name: "lddb", position: 8 };
const LDDB_OF_GESV: Label = Label { name: "lddb", position: 6 };

/// Up to this order, MAGMA's gesv with one right-hand side does not wait.
fn largest_unawaited_system<T: Scalar>() -> usize {
    if size_of::<T>() == 16 { 53 } else { 60 }
}

/// Solves op(A) X = B for each member, given getrf's factors and pivots.
#[routine([magma_sgetrs_batched, magma_dgetrs_batched, magma_cgetrs_batched, magma_zgetrs_batched])]
fn getrs_batched<T: Scalar>(
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dipiv_array: Device<*mut *mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let op = trans.get()?;
    let [a, b] = systems(n, nrhs, (da_array, ldda), (db_array, lddb), batch_count)?;
    let swaps = Swaps::all(dipiv_array.columns(a.count(), a.rows().into())?);
    queue.complete(|queue| lu::solve(queue, op, a, Some(swaps), b))
}

/// Solves op(A) X = B for each member, given getrf_nopiv's factors. info_array is left alone.
#[routine([magma_sgetrs_nopiv_batched, magma_dgetrs_nopiv_batched, magma_cgetrs_nopiv_batched, magma_zgetrs_nopiv_batched])]
fn getrs_nopiv_batched<T: Scalar>(
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    _info_array: *mut Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (op, lddb) = (trans.get()?, lddb.reported_as(&LDDB_OF_GETRS));
    let [a, b] = systems(n, nrhs, (da_array, ldda), (db_array, lddb), batch_count)?;
    queue.complete(|queue| lu::solve(queue, op, a, None, b))
}

/// Solves A X = B for each member, leaving getrf's factors, pivots and info. It waits for the
/// queue, unless the systems are small and have one right-hand side.
#[routine([magma_sgesv_batched, magma_dgesv_batched, magma_cgesv_batched, magma_zgesv_batched])]
fn gesv_batched<T: Scalar>(
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dipiv_array: Device<*mut *mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    dinfo_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let lddb = lddb.reported_as(&LDDB_OF_GESV);
    let [a, b] = systems(n, nrhs, (da_array, ldda), (db_array, lddb), batch_count)?;
    let pivoting = Pivoting::Partial(dipiv_array.columns(a.count(), a.rows().into())?);
    let infos = dinfo_array.each(a.count())?;
    let waits = b.cols() > 1 || a.rows() > largest_unawaited_system::<T>();
    queue.complete_if(waits, |queue| lu::factor_and_solve(queue, a, pivoting, infos, b))
}

/// Solves A X = B for each member without pivoting, leaving getrf_nopiv's factors and info.
#[routine([magma_sgesv_nopiv_batched, magma_dgesv_nopiv_batched, magma_cgesv_nopiv_batched, magma_zgesv_nopiv_batched])]
fn gesv_nopiv_batched<T: Scalar>(
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let [a, b] = systems(n, nrhs, (da_array, ldda), (db_array, lddb), batch_count)?;
    let infos = info_array.each(a.count())?;
    queue.complete(|queue| lu::factor_and_solve(queue, a, unpivoted(), infos, b))
}

/// Solves A X = B for each member, and overwrites A. It pivots where MAGMA applies random
/// butterflies, which can fail on a regular matrix.
#[routine([magma_sgesv_rbt_batched, magma_dgesv_rbt_batched, magma_cgesv_rbt_batched, magma_zgesv_rbt_batched])]
fn gesv_rbt_batched<T: Scalar>(
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let [a, b] = systems(n, nrhs, (da_array, ldda), (db_array, lddb), batch_count)?;
    let infos = info_array.each(a.count())?;
    queue.complete(|queue| lu::solve_with_own_pivots(queue, a, infos, b))
}

/// Each member's inverse, from getrf's factors and pivots. info_array is left alone.
#[routine([magma_sgetri_outofplace_batched, magma_dgetri_outofplace_batched, magma_cgetri_outofplace_batched, magma_zgetri_outofplace_batched])]
fn getri_outofplace_batched<T: Scalar>(
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dipiv_array: Device<*mut *mut Int>,
    dinva_array: Device<*mut *mut T>,
    lddia: Arg<Int>,
    _info_array: *mut Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let [factors, inverse] = systems(n, n, (da_array, ldda), (dinva_array, lddia), batch_count)?;
    let swaps = Swaps::all(dipiv_array.columns(factors.count(), factors.rows().into())?);
    queue.complete(|queue| lu::invert(queue, factors, swaps, inverse))
}
