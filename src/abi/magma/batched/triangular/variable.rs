//! Triangular solves and products whose members have sizes of their own.

use super::Options;
use crate::abi::batch::Largest;
use crate::abi::prelude::*;
use crate::backend::batched::triangular::{Action, Triangles};
use crate::linalg::batched::triangular;

/// The arguments that all forms share.
struct Arguments<T> {
    options: Options,
    sizes: [Device<*mut Int>; 4],
    alpha: T,
    arrays: [Device<*mut *mut T>; 2],
    batch_count: Arg<Int>,
}

impl<T: Scalar> Arguments<T> {
    fn apply(self, action: Action, largest: Largest, queue: Arg<magma_queue_t>) -> Result<()> {
        let (side, uplo, trans, diag) = self.options;
        let (side, uplo, op, diag) = (side.get()?, uplo.get()?, trans.get()?, diag.get()?);
        // Every form reports the positions of the plain one.
        let m = self.sizes[0].reported_as(&Label { name: "m", position: 5 });
        let n = self.sizes[1].reported_as(&Label { name: "n", position: 6 });
        let lda = self.sizes[2].reported_as(&Label { name: "ldda", position: 9 });
        let ldb = self.sizes[3].reported_as(&Label { name: "lddb", position: 11 });
        let count =
            self.batch_count.reported_as(&Label { name: "batch_count", position: 12 }).size()?;
        let (queue, orders) = (queue.batched()?, if side == Side::Left { m } else { n });
        let rules = [
            m.each_at_least(0),
            n.each_at_least(0),
            lda.each_leading(orders),
            lda.each_at_least(1),
            ldb.each_leading(m),
            ldb.each_at_least(1),
        ];
        let Some((rows, cols)) = largest.shape(&queue, count, rules)? else { return Ok(()) };
        let order = if side == Side::Left { rows } else { cols };
        let members = self.arrays[0].variable_batch(count, (order, order), lda.strides(count)?)?;
        let b = self.arrays[1].variable_batch(count, (rows, cols), ldb.strides(count)?)?;
        triangular::apply(
            &queue,
            self.alpha,
            Triangles { action, side, uplo, op, diag, members },
            b,
        )
    }
}

/// As magmablas_?trsm_batched, with the sizes in arrays on the device. It waits to check them.
#[routine([magmablas_strsm_vbatched, magmablas_dtrsm_vbatched, magmablas_ctrsm_vbatched, magmablas_ztrsm_vbatched], [magmablas_strsm_inv_vbatched, magmablas_dtrsm_inv_vbatched, magmablas_ctrsm_inv_vbatched, magmablas_ztrsm_inv_vbatched])]
fn trsm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (options, sizes) = ((side, uplo, trans, diag), [m, n, ldda, lddb]);
    Arguments { options, sizes, alpha, arrays: [da_array, db_array], batch_count }.apply(
        Action::Solve,
        Largest::Checked,
        queue,
    )
}

/// As magmablas_?trsm_vbatched, whose check finds the largest sizes anyway.
#[routine([magmablas_strsm_vbatched_max, magmablas_dtrsm_vbatched_max, magmablas_ctrsm_vbatched_max, magmablas_ztrsm_vbatched_max])]
fn trsm_max<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    _max_m: Int,
    _max_n: Int,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    trsm(side, uplo, trans, diag, m, n, alpha, da_array, ldda, db_array, lddb, batch_count, queue)
}

/// As magmablas_?trsm_vbatched, without checking the sizes.
#[routine([magmablas_strsm_vbatched_nocheck, magmablas_dtrsm_vbatched_nocheck, magmablas_ctrsm_vbatched_nocheck, magmablas_ztrsm_vbatched_nocheck])]
fn trsm_nocheck<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (options, sizes) = ((side, uplo, trans, diag), [m, n, ldda, lddb]);
    Arguments { options, sizes, alpha, arrays: [da_array, db_array], batch_count }.apply(
        Action::Solve,
        Largest::Unchecked,
        queue,
    )
}

/// As magmablas_?trsm_vbatched_nocheck, given the largest sizes. It does not wait.
#[routine([magmablas_strsm_vbatched_max_nocheck, magmablas_dtrsm_vbatched_max_nocheck, magmablas_ctrsm_vbatched_max_nocheck, magmablas_ztrsm_vbatched_max_nocheck])]
fn trsm_max_nocheck<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    max_m: Int,
    max_n: Int,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (options, sizes) = ((side, uplo, trans, diag), [m, n, ldda, lddb]);
    Arguments { options, sizes, alpha, arrays: [da_array, db_array], batch_count }.apply(
        Action::Solve,
        Largest::Given(max_m, max_n),
        queue,
    )
}

/// As magmablas_?trmm_batched, with the sizes in arrays on the device. It waits to check them.
#[routine([magmablas_strmm_vbatched, magmablas_dtrmm_vbatched, magmablas_ctrmm_vbatched, magmablas_ztrmm_vbatched])]
fn trmm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (options, sizes) = ((side, uplo, trans, diag), [m, n, ldda, lddb]);
    Arguments { options, sizes, alpha, arrays: [da_array, db_array], batch_count }.apply(
        Action::Multiply,
        Largest::Checked,
        queue,
    )
}

/// As magmablas_?trmm_vbatched, whose check finds the largest sizes anyway.
#[routine([magmablas_strmm_vbatched_max, magmablas_dtrmm_vbatched_max, magmablas_ctrmm_vbatched_max, magmablas_ztrmm_vbatched_max])]
fn trmm_max<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    _max_m: Int,
    _max_n: Int,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    trmm(side, uplo, trans, diag, m, n, alpha, da_array, ldda, db_array, lddb, batch_count, queue)
}

/// As magmablas_?trmm_vbatched, without checking the sizes.
#[routine([magmablas_strmm_vbatched_nocheck, magmablas_dtrmm_vbatched_nocheck, magmablas_ctrmm_vbatched_nocheck, magmablas_ztrmm_vbatched_nocheck])]
fn trmm_nocheck<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (options, sizes) = ((side, uplo, trans, diag), [m, n, ldda, lddb]);
    Arguments { options, sizes, alpha, arrays: [da_array, db_array], batch_count }.apply(
        Action::Multiply,
        Largest::Unchecked,
        queue,
    )
}

/// As magmablas_?trmm_vbatched_nocheck, given the largest sizes. It does not wait.
#[routine([magmablas_strmm_vbatched_max_nocheck, magmablas_dtrmm_vbatched_max_nocheck, magmablas_ctrmm_vbatched_max_nocheck, magmablas_ztrmm_vbatched_max_nocheck])]
fn trmm_max_nocheck<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    max_m: Int,
    max_n: Int,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (options, sizes) = ((side, uplo, trans, diag), [m, n, ldda, lddb]);
    Arguments { options, sizes, alpha, arrays: [da_array, db_array], batch_count }.apply(
        Action::Multiply,
        Largest::Given(max_m, max_n),
        queue,
    )
}
