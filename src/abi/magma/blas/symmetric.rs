//! Products with a symmetric or Hermitian matrix.

use crate::abi::prelude::*;
use crate::base::{Symmetric, Symmetry, Vector};
use crate::linalg::blas;

/// MAGMA measures the workspace of a product with a vector in blocks of this many columns.
const WORK_BLOCK: usize = 64;

/// The checked arguments of `y = alpha a x + beta y`.
struct VectorProduct<'a, T> {
    a: Symmetric<'a, T>,
    x: Vector<'a, T>,
    y: Vector<'a, T>,
}

impl<T: Scalar> VectorProduct<'_, T> {
    fn new(
        (symmetry, uplo, n): (Symmetry, Arg<magma_uplo_t>, Arg<Int>),
        (da, ldda): (Device<*const T>, Arg<Int>),
        (dx, incx): (Device<*const T>, Arg<Int>),
        (dy, incy): (Device<*mut T>, Arg<Int>),
    ) -> Result<Self> {
        let (uplo, n) = (uplo.get()?, n.size()?);
        let a = Symmetric::new(symmetry, uplo, da.matrix((n, n), ldda)?);
        Ok(Self { a, x: dx.vector(n, incx.nonzero()?)?, y: dy.vector(n, incy.nonzero()?)? })
    }

    fn with_workspace(self, _: Device<*mut T>, lwork: Arg<Int>) -> Result<Self> {
        lwork.at_least(self.a.matrix.ld() * self.x.len().div_ceil(WORK_BLOCK)).map(|_| self)
    }

    fn run(self, alpha: T, beta: T, queue: Arg<magma_queue_t>) -> Result<()> {
        blas::symv(&queue.get()?, alpha, self.a, self.x, beta, self.y)
    }
}

/// y = alpha A x + beta y, for a symmetric A.
#[routine([magma_ssymv, magma_dsymv, magma_csymv, magma_zsymv], v1(except(magma_csymv, magma_zsymv)), fortran)]
fn symv<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    beta: T,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    VectorProduct::new((Symmetry::Symmetric, uplo, n), (da, ldda), (dx, incx), (dy, incy))?
        .run(alpha, beta, queue)
}

/// The same as magma_?symv, with a return code.
#[routine([magmablas_ssymv, magmablas_dsymv, magmablas_csymv, magmablas_zsymv], v1, fortran)]
fn symv_twin<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    beta: T,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    symv(uplo, n, alpha, da, ldda, dx, incx, beta, dy, incy, queue).map(|()| Status::SUCCESS)
}

/// The same as magmablas_?symv. lwork is at least ldda ceil(n / 64), but dwork goes unused.
#[routine([magmablas_ssymv_work, magmablas_dsymv_work, magmablas_csymv_work, magmablas_zsymv_work], fortran)]
fn symv_work<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    beta: T,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    dwork: Device<*mut T>,
    lwork: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let product =
        VectorProduct::new((Symmetry::Symmetric, uplo, n), (da, ldda), (dx, incx), (dy, incy))?;
    product.with_workspace(dwork, lwork)?.run(alpha, beta, queue).map(|()| Status::SUCCESS)
}

/// y = alpha A x + beta y, for a Hermitian A.
#[routine([_, _, magma_chemv, magma_zhemv], v1, fortran)]
fn hemv<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    beta: T,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    VectorProduct::new((Symmetry::Hermitian, uplo, n), (da, ldda), (dx, incx), (dy, incy))?
        .run(alpha, beta, queue)
}

/// The same as magma_?hemv, with a return code.
#[routine([_, _, magmablas_chemv, magmablas_zhemv], v1, fortran)]
fn hemv_twin<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    beta: T,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    hemv(uplo, n, alpha, da, ldda, dx, incx, beta, dy, incy, queue).map(|()| Status::SUCCESS)
}

/// The same as magmablas_?hemv. lwork is at least ldda ceil(n / 64), but dwork goes unused.
#[routine([_, _, magmablas_chemv_work, magmablas_zhemv_work], fortran)]
fn hemv_work<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    dx: Device<*const T>,
    incx: Arg<Int>,
    beta: T,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    dwork: Device<*mut T>,
    lwork: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let product =
        VectorProduct::new((Symmetry::Hermitian, uplo, n), (da, ldda), (dx, incx), (dy, incy))?;
    product.with_workspace(dwork, lwork)?.run(alpha, beta, queue).map(|()| Status::SUCCESS)
}

fn matrix_product<T: Scalar>(
    (symmetry, side, uplo): (Symmetry, Arg<magma_side_t>, Arg<magma_uplo_t>),
    (m, n): (Arg<Int>, Arg<Int>),
    (alpha, da, ldda): (T, Device<*const T>, Arg<Int>),
    (db, lddb): (Device<*const T>, Arg<Int>),
    (beta, dc, lddc): (T, Device<*mut T>, Arg<Int>),
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (side, uplo, shape) = (side.get()?, uplo.get()?, (m.size()?, n.size()?));
    let (order, used) = (side.order(shape), !alpha.is_zero() && shape.0.min(shape.1) > 0);
    let a = Symmetric::new(symmetry, uplo, da.matrix_if(used, (order, order), ldda)?);
    let (b, c) = (db.matrix_if(used, shape, lddb)?, dc.matrix(shape, lddc)?);
    blas::symm(&queue.get()?, side, alpha, a, b, beta, c)
}

/// C = alpha A B + beta C from the left, or alpha B A + beta C, for a symmetric A.
#[routine([magma_ssymm, magma_dsymm, magma_csymm, magma_zsymm], [magmablas_ssymm, magmablas_dsymm, magmablas_csymm, magmablas_zsymm], v1(except(magmablas_ssymm, magmablas_dsymm, magmablas_csymm, magmablas_zsymm)), fortran)]
fn symm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    db: Device<*const T>,
    lddb: Arg<Int>,
    beta: T,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    matrix_product(
        (Symmetry::Symmetric, side, uplo),
        (m, n),
        (alpha, da, ldda),
        (db, lddb),
        (beta, dc, lddc),
        queue,
    )
}

/// C = alpha A B + beta C from the left, or alpha B A + beta C, for a Hermitian A.
#[routine([_, _, magma_chemm, magma_zhemm], [_, _, magmablas_chemm, magmablas_zhemm], v1(except(magmablas_chemm, magmablas_zhemm)), fortran)]
fn hemm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    db: Device<*const T>,
    lddb: Arg<Int>,
    beta: T,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    matrix_product(
        (Symmetry::Hermitian, side, uplo),
        (m, n),
        (alpha, da, ldda),
        (db, lddb),
        (beta, dc, lddc),
        queue,
    )
}
