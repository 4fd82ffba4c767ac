//! Work on each entry of batches.

use crate::abi::prelude::*;
use crate::linalg::batched::elements;

/// Copies a triangle, or all, of each m by n member of A to B.
#[routine([magmablas_slacpy_batched, magmablas_dlacpy_batched, magmablas_clacpy_batched, magmablas_zlacpy_batched])]
fn lacpy<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    da_array: Device<*const *const T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (part, shape) = (uplo.part()?, (m.size()?, n.size()?));
    let (lda, ldb, count) = (ldda.leading(shape.0)?, lddb.leading(shape.0)?, batch_count.size()?);
    let (a, b) = (da_array.batch(count, shape, lda)?, db_array.batch(count, shape, ldb)?);
    elements::copy(&queue.batched()?, part, a, b)
}

/// As magmablas_?lacpy_batched, with the sizes in arrays on the device. It does not check them.
#[routine([magmablas_slacpy_vbatched, magmablas_dlacpy_vbatched, magmablas_clacpy_vbatched, magmablas_zlacpy_vbatched])]
fn lacpy_variable<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    max_m: Arg<Int>,
    max_n: Arg<Int>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let part = uplo.part()?;
    let count = batch_count.reported_as(&Label { name: "batch_count", position: 8 }).size()?;
    let shape = (m.sizes(count, max_m.size()?)?, n.sizes(count, max_n.size()?)?);
    let a = da_array.variable_batch(count, shape, ldda.strides(count)?)?;
    let b = db_array.variable_batch(count, shape, lddb.strides(count)?)?;
    elements::copy(&queue.batched()?, part, a, b)
}

/// Sets the diagonal of each member to diag, and the rest of a triangle, or of all, to offdiag.
#[routine([magmablas_slaset_batched, magmablas_dlaset_batched, magmablas_claset_batched, magmablas_zlaset_batched])]
fn laset<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    offdiag: T,
    diag: T,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (part, shape) = (uplo.part()?, (m.size()?, n.size()?));
    let (ld, count) = (ldda.leading(shape.0)?, batch_count.size()?);
    elements::fill(&queue.batched()?, part, offdiag, diag, da_array.batch(count, shape, ld)?)
}

/// As magmablas_?laset_batched, with the sizes in arrays on the device. It does not check them.
#[routine([magmablas_slaset_vbatched, magmablas_dlaset_vbatched, magmablas_claset_vbatched, magmablas_zlaset_vbatched])]
fn laset_variable<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    max_m: Arg<Int>,
    max_n: Arg<Int>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    offdiag: T,
    diag: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (part, most, count) = (uplo.part()?, (max_m.size()?, max_n.size()?), batch_count.size()?);
    let shape = (m.sizes(count, most.0)?, n.sizes(count, most.1)?);
    let a = da_array.variable_batch(count, shape, ldda.strides(count)?)?;
    elements::fill(&queue.batched()?, part, offdiag, diag, a)
}

/// B = alpha A + B for each member.
#[routine([magmablas_sgeadd_batched, magmablas_dgeadd_batched, magmablas_cgeadd_batched, magmablas_zgeadd_batched])]
fn geadd<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let shape @ (rows, _) = (m.size()?, n.size()?);
    let (lda, ldb, count) = (ldda.leading(rows)?, lddb.leading(rows)?, batch_count.size()?);
    let a = da_array.batch(count, shape, lda)?;
    elements::add(&queue.batched()?, alpha, a, db_array.batch(count, shape, ldb)?)
}

/// Writes the transpose of each m by n member of A to AT.
#[routine([magmablas_stranspose_batched, magmablas_dtranspose_batched, magmablas_ctranspose_batched, magmablas_ztranspose_batched])]
fn transpose<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dat_array: Device<*mut *mut T>,
    lddat: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (m, n) = (m.size()?, n.size()?);
    let (lda, ldb, count) = (ldda.at_least(m)?, lddat.at_least(n)?, batch_count.size()?);
    let (a, b) = (da_array.batch(count, (m, n), lda)?, dat_array.batch(count, (n, m), ldb)?);
    elements::transpose(&queue.batched()?, a, b)
}
