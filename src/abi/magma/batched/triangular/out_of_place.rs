//! Triangular solves of batches whose solutions have arrays of their own.
//!
//! MAGMA multiplies by inverted diagonal blocks here. We substitute, so their workspace goes unused.

use super::trsv;
use crate::abi::prelude::*;
use crate::base::{Batch, Size};
use crate::linalg::batched::{elements, triangular};

type Array<T> = Device<*mut *mut T>;

/// `members` makes A, B or X, by its index, from a shape.
fn solve<'a, T: Scalar>(
    (side, options): (Side, (Uplo, Op, Diag)),
    shape: (Size<'a>, Size<'a>),
    alpha: T,
    members: impl Fn(usize, (Size<'a>, Size<'a>)) -> Result<Batch<'a, T>>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let order = if side == Side::Left { shape.0 } else { shape.1 };
    let (a, b, x) = (members(0, (order, order))?, members(1, shape)?, members(2, shape)?);
    let queue = queue.batched()?;
    elements::copy(&queue, Part::Full, b, x)?;
    triangular::trsm(&queue, side, options, alpha, a, x)
}

/// As trsm_batched, with the solutions in X and B unchanged. The workspace is not used.
#[routine([magmablas_strsm_inv_outofplace_batched, magmablas_dtrsm_inv_outofplace_batched, magmablas_ctrsm_inv_outofplace_batched, magmablas_ztrsm_inv_outofplace_batched])]
fn trsm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    _flag: Int,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    dx_array: Device<*mut *mut T>,
    lddx: Arg<Int>,
    _dinva_array: *mut *mut T,
    _dinva_length: Int,
    _da_displ: *mut *mut T,
    _db_displ: *mut *mut T,
    _dx_displ: *mut *mut T,
    _dinva_displ: *mut *mut T,
    _resetozero: Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let options = (side.get()?, (uplo.get()?, trans.get()?, diag.get()?));
    // MAGMA does not count flag among the arguments.
    let m = m.reported_as(&Label { name: "m", position: 5 }).size()?;
    let n = n.reported_as(&Label { name: "n", position: 6 }).size()?;
    let ldda = ldda.reported_as(&Label { name: "ldda", position: 9 });
    let lddb = lddb.reported_as(&Label { name: "lddb", position: 11 });
    let arrays: [(Array<T>, _); 3] = [(da_array, ldda), (db_array, lddb), (dx_array, lddx)];
    let members = |index: usize, (rows, cols): (Size, Size)| {
        let (array, ld) = arrays[index];
        array.batch(batch_count.size()?, (rows.most(), cols.most()), ld.leading(rows.most())?)
    };
    solve(options, (m.into(), n.into()), alpha, members, queue)
}

/// As trsm_inv_outofplace_batched, with unchecked sizes in arrays on the device, and their maxima.
#[routine([magmablas_strsm_inv_outofplace_vbatched, magmablas_dtrsm_inv_outofplace_vbatched, magmablas_ctrsm_inv_outofplace_vbatched, magmablas_ztrsm_inv_outofplace_vbatched])]
fn trsm_variable<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    _flag: Int,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    dx_array: Device<*mut *mut T>,
    lddx: Device<*mut Int>,
    _dinva_array: *mut *mut T,
    _dinva_length: *mut Int,
    _da_displ: *mut *mut T,
    _db_displ: *mut *mut T,
    _dx_displ: *mut *mut T,
    _dinva_displ: *mut *mut T,
    _resetozero: Int,
    batch_count: Arg<Int>,
    max_m: Arg<Int>,
    max_n: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let options = (side.get()?, (uplo.get()?, trans.get()?, diag.get()?));
    let count = batch_count.size()?;
    let shape = (m.sizes(count, max_m.size()?)?, n.sizes(count, max_n.size()?)?);
    let (arrays, lds) = ([da_array, db_array, dx_array], [ldda, lddb, lddx]);
    let members = |index: usize, shape| {
        arrays[index].variable_batch(count, shape, lds[index].strides(count)?)
    };
    solve(options, shape, alpha, members, queue)
}

/// As trsv_batched for a positive incb. Each solution is also stored, contiguously, in x.
#[routine([magmablas_strsv_work_batched, magmablas_dtrsv_work_batched, magmablas_ctrsv_work_batched, magmablas_ztrsv_work_batched])]
fn trsv_work<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    incb: Arg<Int>,
    dx_array: Device<*mut *mut T>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (shape, inc, count) = ((1, n.size()?), incb.at_least(1)?, batch_count.size()?);
    let (b, x) = (db_array.batch(count, shape, inc)?, dx_array.batch(count, shape, 1)?);
    trsv(uplo, trans, diag, n, da_array, ldda, db_array, incb, batch_count, queue)?;
    elements::copy(&queue.batched()?, Part::Full, b, x)
}
