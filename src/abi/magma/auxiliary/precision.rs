//! Conversions between precisions.

use crate::abi::prelude::*;
use crate::linalg::{blas, precision};

/// SA = A, rounded to single precision. info is 1 if an entry is beyond its range.
#[routine([_, magmablas_dlag2s, _, magmablas_zlag2c], v1)]
fn narrow<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    a: Device<*const T>,
    lda: Arg<Int>,
    sa: Device<*mut T::Single>,
    ldsa: Arg<Int>,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<InfoOnly> {
    let shape = (m.size()?, n.size()?);
    let (a, single) = (a.matrix(shape, lda)?, sa.matrix(shape, ldsa)?);
    Ok(InfoOnly(precision::narrow(&queue.exact()?, Part::Full, None, a, single)?.into()))
}

/// A = SA, in double precision.
#[routine([_, magmablas_slag2d, _, magmablas_clag2z], v1)]
fn widen<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    sa: Device<*const T::Single>,
    ldsa: Arg<Int>,
    a: Device<*mut T>,
    lda: Arg<Int>,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<InfoOnly> {
    let shape = (m.size()?, n.size()?);
    let (single, a) = (sa.matrix(shape, ldsa)?, a.matrix(shape, lda)?);
    precision::widen(&queue.exact()?, Part::Full, None, single, a).map(|()| InfoOnly(0))
}

/// SA = A in one triangle, rounded to single precision. info is 1 if an entry is beyond its range.
#[routine([_, magmablas_dlat2s, _, magmablas_zlat2c], v1)]
fn narrow_triangle<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Device<*const T>,
    lda: Arg<Int>,
    sa: Device<*mut T::Single>,
    ldsa: Arg<Int>,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<InfoOnly> {
    let (part, n) = (uplo.get()?.into(), n.size()?);
    let (a, single) = (a.matrix((n, n), lda)?, sa.matrix((n, n), ldsa)?);
    Ok(InfoOnly(precision::narrow(&queue.exact()?, part, None, a, single)?.into()))
}

/// A = SA in one triangle, in double precision.
#[routine([_, magmablas_slat2d, _, magmablas_clat2z], v1)]
fn widen_triangle<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    sa: Device<*const T::Single>,
    ldsa: Arg<Int>,
    a: Device<*mut T>,
    lda: Arg<Int>,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<InfoOnly> {
    let (part, n) = (uplo.get()?.into(), n.size()?);
    // MAGMA reports each leading dimension in the other's place.
    let a = a.matrix((n, n), lda.reported_as(&Label { name: "lda", position: 4 }))?;
    let single = sa.matrix((n, n), ldsa.reported_as(&Label { name: "ldsa", position: 6 }))?;
    precision::widen(&queue.exact()?, part, None, single, a).map(|()| InfoOnly(0))
}

/// HA = A, rounded to half precision. info is 1 if an entry is beyond its range.
#[routine]
fn magmablas_slag2h(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*const f32>,
    lda: Arg<Int>,
    dha: Device<*mut magmaHalf>,
    ldha: Arg<Int>,
    info: Info,
    queue: Arg<magma_queue_t>,
) -> Result<InfoOnly> {
    let shape = (m.size()?, n.size()?);
    let (a, half) = (da.matrix(shape, lda)?, dha.matrix(shape, ldha)?);
    Ok(InfoOnly(precision::narrow_to_half(&queue.exact()?, a, half)?.into()))
}

/// SA = the half-precision matrix A.
#[routine]
fn magmablas_hlag2s(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*const magmaHalf>,
    lda: Arg<Int>,
    dsa: Device<*mut f32>,
    ldsa: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let shape = (m.size()?, n.size()?);
    let (half, single) = (da.matrix(shape, lda)?, dsa.matrix(shape, ldsa)?);
    precision::widen_from_half(&queue.exact()?, half, single)
}

/// x += r, which is in single precision, and then w = b, for vectors of m entries.
#[routine([_, magmablas_dsaxpycp, _, magmablas_zcaxpycp], v1)]
fn add_single<T: Scalar>(
    m: Arg<Int>,
    r: Device<*mut T::Single>,
    x: Device<*mut T>,
    b: Device<*const T>,
    w: Device<*mut T>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let m = m.size()?;
    let (r, x, b, w) = (r.column(m)?, x.column(m)?, b.column(m)?, w.column(m)?);
    let queue = queue.exact()?;
    let wide = queue.workspace::<T>((m, 1))?;
    precision::widen(&queue, Part::Full, None, r, wide.matrix())?;
    blas::axpy(&queue, T::one(), wide.vector(), x.column(0))?;
    blas::copy(&queue, b.column(0), w.column(0))
}

/// Row i of SA = row ipiv[i] of A or, if incx is negative, row i of A = row ipiv[i] of SA. Both are
/// m by n. ipiv is on the device, and counts from 0.
#[routine([_, magmablas_dslaswp, _, magmablas_zclaswp])]
fn convert_permuted<T: Scalar>(
    n: Arg<Int>,
    a: Device<*mut T>,
    lda: Arg<Int>,
    sa: Device<*mut T::Single>,
    ldsa: Arg<Int>,
    m: Arg<Int>,
    ipiv: Device<*const Int>,
    incx: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (n, m) = (n.size()?, m.size()?);
    let (a, single) = (a.loose_matrix((m, n), lda)?, sa.loose_matrix((m, n), ldsa)?);
    let (rows, queue) = (Some(ipiv.column(m)?.column(0)), queue.exact()?);
    match incx {
        0.. => precision::narrow(&queue, Part::Full, rows, a, single).map(drop),
        _ => precision::widen(&queue, Part::Full, rows, single, a),
    }
}

/// In the v1 interface, SA has A's leading dimension.
#[routine([_, magmablas_dslaswp_v1, _, magmablas_zclaswp_v1], legacy)]
fn convert_permuted_v1<T: Scalar>(
    n: Arg<Int>,
    a: Device<*mut T>,
    lda: Arg<Int>,
    sa: Device<*mut T::Single>,
    m: Arg<Int>,
    ipiv: Device<*const Int>,
    incx: Int,
) -> Result<()> {
    convert_permuted(n, a, lda, sa, lda, m, ipiv, incx, Arg::current())
}
