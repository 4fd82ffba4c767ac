//! Updates of one triangle of a symmetric or Hermitian matrix.

use super::general::factor;
use crate::abi::prelude::*;
use crate::base::Symmetric;
use crate::base::Symmetry::{self, Hermitian, Symmetric as Plain};
use crate::linalg::blas;

/// An input with its increment or leading dimension.
type Input<T> = (Device<*const T>, Arg<Int>);

/// Of rank 1, or with `y` of rank 2.
fn update_by_vectors<T: Scalar>(
    (symmetry, uplo, n): (Symmetry, Arg<magma_uplo_t>, Arg<Int>),
    alpha: T,
    (x, y): (Input<T>, Option<Input<T>>),
    (da, ldda): (Device<*mut T>, Arg<Int>),
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (uplo, n) = (uplo.get()?, n.size()?);
    let vector = |(first, inc): Input<T>| first.vector(n, inc.nonzero()?);
    let (x, y) = (vector(x)?, y.map(vector).transpose()?);
    let a = Symmetric::new(symmetry, uplo, da.matrix((n, n), ldda)?);
    match y {
        None => blas::syr(&queue.get()?, alpha, x, a),
        Some(y) => blas::syr2(&queue.get()?, alpha, x, y, a),
    }
}

/// A += alpha x x^T.
#[routine([magma_ssyr, magma_dsyr, magma_csyr, magma_zsyr], v1(except(magma_csyr, magma_zsyr)), fortran)]
fn syr<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    alpha: T,
    dx: Device<*const T>,
    incx: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    update_by_vectors((Plain, uplo, n), alpha, ((dx, incx), None), (da, ldda), queue)
}

/// A += alpha x x^H.
#[routine([_, _, magma_cher, magma_zher], v1, fortran)]
fn her<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    alpha: T::Real,
    dx: Device<*const T>,
    incx: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    update_by_vectors(
        (Hermitian, uplo, n),
        T::from_real(alpha),
        ((dx, incx), None),
        (da, ldda),
        queue,
    )
}

/// A += alpha (x y^T + y x^T).
#[routine([magma_ssyr2, magma_dsyr2, magma_csyr2, magma_zsyr2], v1(except(magma_csyr2, magma_zsyr2)), fortran)]
fn syr2<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    alpha: T,
    dx: Device<*const T>,
    incx: Arg<Int>,
    dy: Device<*const T>,
    incy: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    update_by_vectors((Plain, uplo, n), alpha, ((dx, incx), Some((dy, incy))), (da, ldda), queue)
}

/// A += alpha x y^H + conj(alpha) y x^H.
#[routine([_, _, magma_cher2, magma_zher2], v1, fortran)]
fn her2<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    alpha: T,
    dx: Device<*const T>,
    incx: Arg<Int>,
    dy: Device<*const T>,
    incy: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    update_by_vectors(
        (Hermitian, uplo, n),
        alpha,
        ((dx, incx), Some((dy, incy))),
        (da, ldda),
        queue,
    )
}

/// The options and sizes of an update by matrices.
struct Update {
    symmetry: Symmetry,
    uplo: Uplo,
    op: Op,
    n: usize,
    k: usize,
}

impl Update {
    /// Either transposition means the one that suits the result, as in cuBLAS, which MAGMA calls.
    fn new(
        symmetry: Symmetry,
        uplo: Arg<magma_uplo_t>,
        trans: Arg<magma_trans_t>,
        n: Arg<Int>,
        k: Arg<Int>,
    ) -> Result<Self> {
        let (uplo, op) = (uplo.get()?, trans.get()?);
        Ok(Self { symmetry, uplo, op, n: n.size()?, k: k.size()? })
    }

    /// Of rank k, or with `b` of rank 2k.
    fn run<T: Scalar>(
        self,
        alpha: T,
        (a, b): (Input<T>, Option<Input<T>>),
        (beta, dc, lddc): (T, Device<*mut T>, Arg<Int>),
        queue: Arg<magma_queue_t>,
    ) -> Result<()> {
        let Self { symmetry, uplo, op, n, k } = self;
        let input = |(first, ld): Input<T>| factor(!alpha.is_zero(), (op, n, k), first, ld);
        let (a, b) = (input(a)?, b.map(input).transpose()?);
        let c = Symmetric::new(symmetry, uplo, dc.matrix((n, n), lddc.zero_allowed(n))?);
        match b {
            None => blas::syrk(&queue.get()?, alpha, a, beta, c),
            Some((_, b)) => blas::syr2k(&queue.get()?, alpha, a, b, beta, c),
        }
    }
}

/// C = alpha op(A) op(A)^T + beta C, where op(A) is n by k.
#[routine([magma_ssyrk, magma_dsyrk, magma_csyrk, magma_zsyrk], v1, fortran)]
fn syrk<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    beta: T,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    Update::new(Plain, uplo, trans, n, k)?.run(alpha, ((da, ldda), None), (beta, dc, lddc), queue)
}

/// C = alpha op(A) op(A)^H + beta C, where op(A) is n by k.
#[routine([_, _, magma_cherk, magma_zherk], v1, fortran)]
fn herk<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T::Real,
    da: Device<*const T>,
    ldda: Arg<Int>,
    beta: T::Real,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let [alpha, beta] = [alpha, beta].map(T::from_real);
    Update::new(Hermitian, uplo, trans, n, k)?.run(
        alpha,
        ((da, ldda), None),
        (beta, dc, lddc),
        queue,
    )
}

/// C = alpha (op(A) op(B)^T + op(B) op(A)^T) + beta C, where op(A) and op(B) are n by k.
#[routine([magma_ssyr2k, magma_dsyr2k, magma_csyr2k, magma_zsyr2k], v1, fortran)]
fn syr2k<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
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
    let update = Update::new(Plain, uplo, trans, n, k)?;
    update.run(alpha, ((da, ldda), Some((db, lddb))), (beta, dc, lddc), queue)
}

/// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, where op(A) and op(B) are n by k.
#[routine([_, _, magma_cher2k, magma_zher2k], v1, fortran)]
fn her2k<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    db: Device<*const T>,
    lddb: Arg<Int>,
    beta: T::Real,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let update = Update::new(Hermitian, uplo, trans, n, k)?;
    update.run(alpha, ((da, ldda), Some((db, lddb))), (T::from_real(beta), dc, lddc), queue)
}

/// The same as magma_?syrk.
#[routine([magmablas_ssyrk, magmablas_dsyrk, magmablas_csyrk, magmablas_zsyrk], fortran)]
fn syrk_twin<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    beta: T,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    syrk(uplo, trans, n, k, alpha, da.as_const(), ldda, beta, dc, lddc, queue)
}

/// The same as magma_?herk.
#[routine([_, _, magmablas_cherk, magmablas_zherk], fortran)]
fn herk_twin<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T::Real,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    beta: T::Real,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    herk(uplo, trans, n, k, alpha, da.as_const(), ldda, beta, dc, lddc, queue)
}

/// The same as magma_?syr2k.
#[routine([magmablas_ssyr2k, magmablas_dsyr2k, magmablas_csyr2k, magmablas_zsyr2k], fortran)]
fn syr2k_twin<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    beta: T,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    syr2k(uplo, trans, n, k, alpha, da.as_const(), ldda, db.as_const(), lddb, beta, dc, lddc, queue)
}

/// The same as magma_?her2k.
#[routine([_, _, magmablas_cher2k, magmablas_zher2k], fortran)]
fn her2k_twin<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    beta: T::Real,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    her2k(uplo, trans, n, k, alpha, da.as_const(), ldda, db.as_const(), lddb, beta, dc, lddc, queue)
}
