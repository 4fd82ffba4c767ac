//! Setting, copying and adding matrices.

use crate::abi::prelude::*;
use crate::linalg::{auxiliary, blas, elements};

/// Copies a triangle, or all, of the m by n matrix A to B.
#[routine([magmablas_slacpy, magmablas_dlacpy, magmablas_clacpy, magmablas_zlacpy], v1, fortran)]
fn lacpy<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (part, shape) = (uplo.part()?, (m.size()?, n.size()?));
    let (a, b) = (da.matrix(shape, ldda)?, db.matrix(shape, lddb)?);
    elements::copy(&queue.exact()?, part, a, b)
}

/// Copies the conjugates of n entries, lda1 apart, to places that are lda2 apart.
#[routine([magmablas_slacpy_conj, magmablas_dlacpy_conj, magmablas_clacpy_conj, magmablas_zlacpy_conj], v1, fortran)]
fn lacpy_conj<T: Scalar>(
    n: Arg<Int>,
    da1: Device<*mut T>,
    lda1: Arg<Int>,
    da2: Device<*mut T>,
    lda2: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let n = n.size()?;
    lda1.size()?;
    lda2.at_least(usize::from(n > 1))?;
    let (x, y) = (da1.vector(n, lda1)?, da2.vector(n, lda2)?);
    auxiliary::copy_conjugated(&queue.exact()?, x, y)
}

/// Sets the diagonal of A to diag, and the rest of a triangle, or of all of A, to offdiag.
#[routine([magmablas_slaset, magmablas_dlaset, magmablas_claset, magmablas_zlaset], v1, fortran)]
fn laset<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    offdiag: T,
    diag: T,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (part, a) = (uplo.part()?, da.matrix((m.size()?, n.size()?), ldda)?);
    elements::fill(&queue.exact()?, part, offdiag, diag, a)
}

/// Sets k diagonals of A: the main one to diag, and those next above or below it to offdiag.
#[routine([magmablas_slaset_band, magmablas_dlaset_band, magmablas_claset_band, magmablas_zlaset_band], v1, fortran)]
fn laset_band<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    offdiag: T,
    diag: T,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (uplo, shape, width) = (uplo.get()?, (m.size()?, n.size()?), k.size()?);
    let a = da.matrix(shape, ldda.reported_as(&Label { name: "ldda", position: 6 }))?;
    auxiliary::fill_band(&queue.exact()?, (uplo, width), offdiag, diag, a)
}

/// B = alpha A + B.
#[routine([magmablas_sgeadd, magmablas_dgeadd, magmablas_cgeadd, magmablas_zgeadd], v1, fortran)]
fn geadd<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    geadd2(m, n, alpha, da, ldda, T::one(), db, lddb, queue)
}

/// B = alpha A + beta B.
#[routine([magmablas_sgeadd2, magmablas_dgeadd2, magmablas_cgeadd2, magmablas_zgeadd2], v1, fortran)]
fn geadd2<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    beta: T,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let shape = (m.size()?, n.size()?);
    let a = da.matrix_if(!alpha.is_zero(), shape, ldda)?;
    let b = db.matrix(shape, lddb.reported_as(&Label { name: "lddb", position: 7 }))?;
    blas::geam(&queue.exact()?, alpha, (Op::None, a), beta, (Op::None, b), b)
}

/// C = alpha op(A) + beta op(B), where C is m by n and may be an input that is not transposed.
#[routine([magmablas_sgeam, magmablas_dgeam, magmablas_cgeam, magmablas_zgeam], fortran)]
fn geam<T: Scalar>(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    beta: T,
    db: Device<*const T>,
    lddb: Arg<Int>,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (op_a, op_b, shape) = (transa.get()?, transb.get()?, (m.size()?, n.size()?));
    let term = |factor: T, op: Op, input: Device<*const T>, ld: Arg<Int>| -> Result<_> {
        let is_output = !input.value().is_null() && input.value() == dc.value();
        input.require(op == Op::None || !is_output, "is transposed, so it cannot be dc")?;
        let (rows, cols) = op.shape(shape);
        Ok((op, input.loose_matrix((rows, if factor.is_zero() { 0 } else { cols }), ld)?))
    };
    let (a, b) = (term(alpha, op_a, da, ldda)?, term(beta, op_b, db, lddb)?);
    let c = dc.loose_matrix(shape, lddc)?;
    blas::geam(&queue.exact()?, alpha, a, beta, b, c)
}

/// x += r, and then r = b, for vectors of m entries.
#[routine([magmablas_saxpycp, magmablas_daxpycp, magmablas_caxpycp, magmablas_zaxpycp], v1, fortran)]
fn axpycp<T: Scalar>(
    m: Arg<Int>,
    dr: Device<*mut T>,
    dx: Device<*mut T>,
    db: Device<*const T>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let m = m.size()?;
    let (r, x, b, queue) = (dr.column(m)?, dx.column(m)?, db.column(m)?, queue.exact()?);
    blas::axpy(&queue, T::one(), r.column(0), x.column(0))?;
    blas::copy(&queue, b.column(0), r.column(0))
}
