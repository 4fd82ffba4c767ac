//! BLAS 1. As in BLAS, a negative length means an empty vector and is no error.

use crate::abi::argument::Pointer;
use crate::abi::prelude::*;
use crate::base::Vector;
use crate::linalg::blas;

pub fn vector<'a, T: Copy>(
    n: Arg<Int>,
    x: Device<impl Pointer<Target = T>>,
    inc: Arg<Int>,
) -> Result<Vector<'a, T>> {
    x.vector(n.value().max(0) as usize, inc)
}

/// The length of a routine's only vector, which counts as empty unless it runs forwards.
pub fn lone_length(n: Arg<Int>, inc: Arg<Int>) -> usize {
    if inc.value() > 0 { n.value().max(0) as usize } else { 0 }
}

/// The sum of |re| + |im| over x.
#[routine([magma_sasum, magma_dasum, magma_scasum, magma_dzasum], v1, fortran)]
fn asum<T: Scalar>(
    n: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<T::Real> {
    let x = dx.vector(lone_length(n, incx), incx)?;
    blas::asum(&queue.get()?, x)
}

/// The Euclidean norm of x.
#[routine([magma_snrm2, magma_dnrm2, magma_scnrm2, magma_dznrm2], v1, fortran)]
fn nrm2<T: Scalar>(
    n: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<T::Real> {
    let x = dx.vector(lone_length(n, incx), incx)?;
    blas::nrm2(&queue.get()?, x)
}

/// The first index, from 1, of the largest |re| + |im|; 0 if x is empty.
#[routine([magma_isamax, magma_idamax, magma_icamax, magma_izamax], v1, fortran)]
fn iamax<T: Scalar>(
    n: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Int> {
    let x = dx.vector(lone_length(n, incx), incx)?;
    Ok(blas::iamax(&queue.get()?, x)? as Int + Int::from(!x.is_empty()))
}

/// The first index, from 1, of the smallest |re| + |im|; 0 if x is empty.
#[routine([magma_isamin, magma_idamin, magma_icamin, magma_izamin], v1, fortran)]
fn iamin<T: Scalar>(
    n: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Int> {
    let x = dx.vector(lone_length(n, incx), incx)?;
    Ok(blas::iamin(&queue.get()?, x)? as Int + Int::from(!x.is_empty()))
}

/// y += alpha x.
#[routine([magma_saxpy, magma_daxpy, magma_caxpy, magma_zaxpy], v1, fortran)]
fn axpy<T: Scalar>(
    n: Arg<Int>,
    alpha: T,
    dx: Device<*const T>,
    incx: Arg<Int>,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    blas::axpy(&queue.get()?, alpha, vector(n, dx, incx)?, vector(n, dy, incy)?)
}

/// y = x.
#[routine([magma_scopy, magma_dcopy, magma_ccopy, magma_zcopy], v1, fortran)]
fn copy<T: Scalar>(
    n: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    blas::copy(&queue.get()?, vector(n, dx, incx)?, vector(n, dy, incy)?)
}

/// Exchanges x and y.
#[routine([magma_sswap, magma_dswap, magma_cswap, magma_zswap], [magmablas_sswap, magmablas_dswap, magmablas_cswap, magmablas_zswap], v1, fortran)]
fn swap<T: Scalar>(
    n: Arg<Int>,
    dx: Device<*mut T>,
    incx: Arg<Int>,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    blas::swap(&queue.get()?, vector(n, dx, incx)?, vector(n, dy, incy)?)
}

/// The sum of x[i] y[i].
#[routine([magma_sdot, magma_ddot, magma_cdotu, magma_zdotu], v1, fortran(except(magma_cdotu, magma_zdotu)))]
fn dotu<T: Scalar>(
    n: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    dy: Device<*const T>,
    incy: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<T> {
    blas::dot(&queue.get()?, Op::Transpose, vector(n, dx, incx)?, vector(n, dy, incy)?)
}

/// The sum of conj(x[i]) y[i].
#[routine([_, _, magma_cdotc, magma_zdotc], v1)]
fn dotc<T: Scalar>(
    n: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    dy: Device<*const T>,
    incy: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<T> {
    blas::dot(&queue.get()?, Op::Adjoint, vector(n, dx, incx)?, vector(n, dy, incy)?)
}

/// x = alpha x.
#[routine([magma_sscal, magma_dscal, magma_cscal, magma_zscal], v1, fortran)]
fn scal<T: Scalar>(
    n: Arg<Int>,
    alpha: T,
    dx: Device<*mut T>,
    incx: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    blas::scal(&queue.get()?, alpha, dx.vector(lone_length(n, incx), incx)?)
}

/// x = alpha x, with a real alpha.
#[routine([_, _, magma_csscal, magma_zdscal], v1, fortran)]
fn scal_by_real<T: Scalar>(
    n: Arg<Int>,
    alpha: T::Real,
    dx: Device<*mut T>,
    incx: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    blas::scal_by_real(&queue.get()?, alpha, dx.vector(lone_length(n, incx), incx)?)
}
