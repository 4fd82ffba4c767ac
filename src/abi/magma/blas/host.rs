//! Scalars and vectors on the host. These routines start no device.

use super::vectors::lone_length;
use crate::abi::magma::workspace::size_as_scalar;
use crate::abi::prelude::*;
use crate::backend::{norm, pairwise_sum};
use num_traits::Float;

/// The function that gives entry `i` of a vector.
fn entries<T: Scalar>(len: usize, x: Host<*const T>, inc: Arg<Int>) -> Result<impl Fn(usize) -> T> {
    let step = inc.value().unsigned_abs() as usize;
    let span = x.column(if len == 0 { 0 } else { (len - 1) * step + 1 })?;
    Ok(move |i| span.get(step * if inc.value() < 0 { len - 1 - i } else { i }, 0))
}

/// The sum of |re| + |im| over a vector on the host.
#[routine([magma_cblas_sasum, magma_cblas_dasum, magma_cblas_scasum, magma_cblas_dzasum])]
fn asum<T: Scalar>(n: Arg<Int>, x: Host<*const T>, incx: Arg<Int>) -> Result<T::Real> {
    let len = lone_length(n, incx);
    entries(len, x, incx).map(|x| pairwise_sum(0..len, &|i| x(i).l1_norm()))
}

/// The Euclidean norm of a vector on the host.
#[routine([magma_cblas_snrm2, magma_cblas_dnrm2, magma_cblas_scnrm2, magma_cblas_dznrm2])]
fn nrm2<T: Scalar>(n: Arg<Int>, x: Host<*const T>, incx: Arg<Int>) -> Result<T::Real> {
    let len = lone_length(n, incx);
    entries(len, x, incx).map(|x| norm(len, x))
}

fn sum_over_pairs<T: Scalar>(
    n: Arg<Int>,
    (x, incx): (Host<*const T>, Arg<Int>),
    (y, incy): (Host<*const T>, Arg<Int>),
    term: impl Fn(T, T) -> T,
) -> Result<T> {
    let len = n.value().max(0) as usize;
    let (x, y) = (entries(len, x, incx)?, entries(len, y, incy)?);
    Ok(pairwise_sum(0..len, &|i| term(x(i), y(i))))
}

/// The sum of x[i] y[i], on the host.
#[routine([magma_cblas_sdot, magma_cblas_ddot, magma_cblas_cdotu, magma_cblas_zdotu])]
fn dotu<T: Scalar>(
    n: Arg<Int>,
    x: Host<*const T>,
    incx: Arg<Int>,
    y: Host<*const T>,
    incy: Arg<Int>,
) -> Result<T> {
    sum_over_pairs(n, (x, incx), (y, incy), |x, y| x * y)
}

/// The sum of conj(x[i]) y[i], on the host.
#[routine([_, _, magma_cblas_cdotc, magma_cblas_zdotc])]
fn dotc<T: Scalar>(
    n: Arg<Int>,
    x: Host<*const T>,
    incx: Arg<Int>,
    y: Host<*const T>,
    incy: Arg<Int>,
) -> Result<T> {
    sum_over_pairs(n, (x, incx), (y, incy), |x, y| x.conj() * y)
}

fn either_part<T: Scalar>(x: T, test: fn(T::Real) -> bool) -> Result<c_int> {
    Ok((test(x.re()) || test(x.im())).into())
}

/// Whether a part of x is NaN.
#[routine([magma_s_isnan, magma_d_isnan, magma_c_isnan, magma_z_isnan], fortran)]
fn isnan<T: Scalar>(x: T) -> Result<c_int> {
    either_part(x, Float::is_nan)
}

/// Whether a part of x is infinite.
#[routine([magma_s_isinf, magma_d_isinf, magma_c_isinf, magma_z_isinf], fortran)]
fn isinf<T: Scalar>(x: T) -> Result<c_int> {
    either_part(x, Float::is_infinite)
}

/// Whether a part of x is NaN or infinite.
#[routine([magma_s_isnan_inf, magma_d_isnan_inf, magma_c_isnan_inf, magma_z_isnan_inf], fortran)]
fn isnan_inf<T: Scalar>(x: T) -> Result<c_int> {
    either_part(x, |part| !Float::is_finite(part))
}

/// A workspace size as a floating-point number, rounded up.
#[routine([magma_smake_lwork, magma_dmake_lwork, magma_cmake_lwork, magma_zmake_lwork], fortran(except(magma_cmake_lwork, magma_zmake_lwork)))]
fn make_lwork<T: Scalar>(lwork: Int) -> Result<T> {
    Ok(usize::try_from(lwork).map_or_else(|_| f64::from(lwork).convert(), size_as_scalar))
}
