//! Triangular solves and products of batches.

mod out_of_place;
mod variable;

use crate::abi::prelude::*;
use crate::backend::batched::triangular::{Action, Triangles};
use crate::linalg::batched::triangular;

pub type Options = (Arg<magma_side_t>, Arg<magma_uplo_t>, Arg<magma_trans_t>, Arg<magma_diag_t>);

fn apply<T: Scalar>(
    (action, (side, uplo, trans, diag)): (Action, Options),
    (m, n, batch_count): (Arg<Int>, Arg<Int>, Arg<Int>),
    alpha: T,
    [(a, lda), (b, ldb)]: [(Device<*mut *mut T>, Arg<Int>); 2],
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (side, uplo, op, diag) = (side.get()?, uplo.get()?, trans.get()?, diag.get()?);
    let shape = (m.size()?, n.size()?);
    let order = side.order(shape);
    let (lda, ldb, count) = (lda.leading(order)?, ldb.leading(shape.0)?, batch_count.size()?);
    let is_a_read = !alpha.is_zero() && shape.0.min(shape.1) > 0;
    let members = a.batch(if is_a_read { count } else { 0 }, (order, order), lda)?;
    let (a, b) = (Triangles { action, side, uplo, op, diag, members }, b.batch(count, shape, ldb)?);
    triangular::apply(&queue.batched()?, alpha, a, b)
}

/// B = alpha inv(op(A)) B from the left, or alpha B inv(op(A)), for each member.
#[routine([magmablas_strsm_batched, magmablas_dtrsm_batched, magmablas_ctrsm_batched, magmablas_ztrsm_batched])]
fn trsm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (options, matrices) = ((side, uplo, trans, diag), [(da_array, ldda), (db_array, lddb)]);
    apply((Action::Solve, options), (m, n, batch_count), alpha, matrices, queue)
}

/// As trsm_batched. It waits for the queue.
#[routine([magmablas_strsm_inv_batched, magmablas_dtrsm_inv_batched, magmablas_ctrsm_inv_batched, magmablas_ztrsm_inv_batched])]
fn trsm_inv<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (options, matrices) = ((side, uplo, trans, diag), [(da_array, ldda), (db_array, lddb)]);
    apply((Action::Solve, options), (m, n, batch_count), alpha, matrices, queue)?;
    queue.get()?.sync()
}

/// B = alpha op(A) B from the left, or alpha B op(A), for each member.
#[routine([magmablas_strmm_batched, magmablas_dtrmm_batched, magmablas_ctrmm_batched, magmablas_ztrmm_batched])]
fn trmm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (options, matrices) = ((side, uplo, trans, diag), [(da_array, ldda), (db_array, lddb)]);
    apply((Action::Multiply, options), (m, n, batch_count), alpha, matrices, queue)
}

/// b = inv(op(A)) b for each member. It waits for the queue.
#[routine([magmablas_strsv_batched, magmablas_dtrsv_batched, magmablas_ctrsv_batched, magmablas_ztrsv_batched])]
fn trsv<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    incb: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (options, n) = ((uplo.get()?, trans.get()?, diag.get()?), n.size()?);
    let (ld, inc) = (ldda.at_least(n)?, incb.nonzero()?.value() as isize);
    let count = batch_count.size()?;
    let (a, b) =
        (da_array.batch(count, (n, n), ld)?, db_array.batch(count, (1, n), inc.unsigned_abs())?);
    queue.complete(|queue| triangular::trsv(queue, options, a, (b, inc))).map(drop)
}
