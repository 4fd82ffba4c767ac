//! Scaling by a number, a diagonal or a pivot. Some of MAGMA's `info` are not the argument's place.

use crate::abi::prelude::*;
use crate::linalg::auxiliary;
use num_traits::{Float, Zero};

/// Multiplies a triangle, or all, of A by cto / cfrom, even if that quotient is out of range.
#[routine([magmablas_slascl, magmablas_dlascl, magmablas_clascl, magmablas_zlascl], v1, fortran)]
fn lascl<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    _kl: Int,
    _ku: Int,
    cfrom: Arg<T::Real>,
    cto: Arg<T::Real>,
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<InfoOnly> {
    let (part, from, to) = (uplo.part()?, cfrom.value(), cto.value());
    cfrom.require(!from.is_zero() && !Float::is_nan(from), "is zero or NaN")?;
    cto.require(!Float::is_nan(to), "is not a number")?;
    let shape = (m.size()?, n.reported_as(&Label { name: "n", position: 3 }).size()?);
    let a = da.matrix(shape, ldda.reported_as(&Label { name: "ldda", position: 7 }))?;
    auxiliary::rescale(&queue.exact()?, part, from, to, a).map(|()| InfoOnly(0))
}

/// Multiplies row i of a triangle, or of all, of A by D[i].
#[routine([magmablas_slascl2, magmablas_dlascl2, magmablas_clascl2, magmablas_zlascl2], v1, fortran)]
fn lascl2<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    dd: Device<*const T::Real>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<InfoOnly> {
    let (part, shape) = (uplo.part()?, (m.size()?, n.size()?));
    let a = da.matrix(shape, ldda.reported_as(&Label { name: "ldda", position: 5 }))?;
    let factors = dd.column(if a.is_empty() { 0 } else { a.rows() })?.column(0);
    auxiliary::multiply_rows(&queue.exact()?, part, factors, a).map(|()| InfoOnly(0))
}

/// Divides each row (MagmaUpper) or column (MagmaLower) of A by its entry of D's diagonal.
#[routine([magmablas_slascl_diag, magmablas_dlascl_diag, magmablas_clascl_diag, magmablas_zlascl_diag], v1, fortran)]
fn lascl_diag<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    dd: Device<*const T>,
    lddd: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<InfoOnly> {
    let side = if uplo.get()? == Uplo::Upper { Side::Left } else { Side::Right };
    let (m, n) = (m.size()?, n.size()?);
    let order = if m == 0 || n == 0 { 0 } else { side.order((m, n)) };
    let (d, a) = (dd.matrix((order, order), lddd)?, da.matrix((m, n), ldda)?);
    auxiliary::divide_lines(&queue.exact()?, side, d.diagonal(), a).map(|()| InfoOnly(0))
}

/// A = m rows of W's two columns times the inverse of a Hermitian 2 by 2 pivot, whose triangle is in
/// the two rows of W before them (MagmaLower) or after them (MagmaUpper).
#[routine([magmablas_slascl_2x2, magmablas_dlascl_2x2, magmablas_clascl_2x2, magmablas_zlascl_2x2], v1, fortran)]
fn lascl_2x2<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    dw: Device<*const T>,
    lddw: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<InfoOnly> {
    let (uplo, m) = (uplo.get()?, m.size()?);
    let a = da.matrix((m, 2), ldda.reported_as(&Label { name: "ldda", position: 4 }))?;
    if m > 0 {
        let w = dw.matrix((m + 2, 2), lddw)?;
        auxiliary::divide_by_pivot(&queue.exact()?, uplo, w, a)?;
    }
    Ok(InfoOnly(0))
}
