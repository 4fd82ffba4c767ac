//! Products and solves with a triangular matrix.

use crate::abi::prelude::*;
use crate::base::{Matrix, OnDevice, Space, Triangular, Vector, View};
use crate::linalg::host::{self, Resident};
use crate::linalg::{blas, elements};

/// MAGMA measures the workspace for inverted diagonal blocks in blocks of this order.
const INVERSE_BLOCK: usize = 128;

type Options = (Arg<magma_uplo_t>, Arg<magma_trans_t>, Arg<magma_diag_t>);

fn vector_operands<'a, T: Scalar>(
    (uplo, trans, diag): Options,
    n: Arg<Int>,
    (da, ldda): (Device<*const T>, Arg<Int>),
    (dx, incx): (Device<*mut T>, Arg<Int>),
) -> Result<(Triangular<'a, T>, Vector<'a, T>)> {
    let (uplo, op, diag, n) = (uplo.get()?, trans.get()?, diag.get()?, n.size()?);
    Ok((Triangular::new(uplo, op, diag, da.matrix((n, n), ldda)?), dx.vector(n, incx.nonzero()?)?))
}

/// x = op(A) x.
#[routine([magma_strmv, magma_dtrmv, magma_ctrmv, magma_ztrmv], v1, fortran)]
fn trmv<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    dx: Device<*mut T>,
    incx: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (a, x) = vector_operands((uplo, trans, diag), n, (da, ldda), (dx, incx))?;
    blas::trmv(&queue.get()?, a, x)
}

/// The same as magma_?trmv.
#[routine([magmablas_strmv, magmablas_dtrmv, magmablas_ctrmv, magmablas_ztrmv], fortran(arrays(da, dx)))]
fn trmv_twin<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    dx: Device<*mut T>,
    incx: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    trmv(uplo, trans, diag, n, da.as_const(), ldda, dx, incx, queue)
}

/// x = inv(op(A)) x.
#[routine([magma_strsv, magma_dtrsv, magma_ctrsv, magma_ztrsv], [magmablas_strsv, magmablas_dtrsv, magmablas_ctrsv, magmablas_ztrsv], v1(except(magmablas_strsv, magmablas_dtrsv, magmablas_ctrsv, magmablas_ztrsv)), fortran)]
fn trsv<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    dx: Device<*mut T>,
    incx: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (a, x) = vector_operands((uplo, trans, diag), n, (da, ldda), (dx, incx))?;
    blas::trsv(&queue.get()?, a, x)
}

/// x = inv(op(A)) b, or x = inv(op(A)) (b - x) if flag is not 0.
#[routine([magmablas_strsv_outofplace, magmablas_dtrsv_outofplace, magmablas_ctrsv_outofplace, magmablas_ztrsv_outofplace], fortran)]
fn trsv_outofplace<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    incb: Arg<Int>,
    dx: Device<*mut T>,
    queue: Arg<magma_queue_t>,
    flag: Int,
) -> Result<()> {
    let (a, b) = vector_operands((uplo, trans, diag), n, (da, ldda), (db, incb))?;
    let (x, queue) = (dx.column(b.len())?.column(0), queue.get()?);
    if flag == 0 {
        blas::copy(&queue, b, x)?;
    } else {
        blas::scal(&queue, -T::one(), x)?;
        blas::axpy(&queue, T::one(), b, x)?;
    }
    blas::trsv(&queue, a, x)
}

/// The checked arguments of a product or solve with a matrix `b`.
struct Operands<'a, T, S> {
    side: Side,
    options: (Uplo, Op, Diag),
    a: View<'a, T, S>,
    b: View<'a, T, S>,
}

impl<T: Scalar, S: Space> Operands<'_, T, S> {
    fn new(
        (side, (uplo, trans, diag)): (Arg<magma_side_t>, Options),
        (m, n): (Arg<Int>, Arg<Int>),
        (alpha, a, lda): (T, Argument<*const T, S>, Arg<Int>),
        (b, ldb): (Argument<*mut T, S>, Arg<Int>),
    ) -> Result<Self> {
        let (side, options) = (side.get()?, (uplo.get()?, trans.get()?, diag.get()?));
        let shape = (m.size()?, n.size()?);
        let (order, used) = (side.order(shape), !alpha.is_zero() && shape.0.min(shape.1) > 0);
        Ok(Self {
            side,
            options,
            a: a.matrix_if(used, (order, order), lda)?,
            b: b.matrix(shape, ldb)?,
        })
    }

    fn triangle<'m>(&self, matrix: Matrix<'m, T>) -> Triangular<'m, T> {
        let (uplo, op, diag) = self.options;
        Triangular::new(uplo, op, diag, matrix)
    }
}

impl<T: Scalar> Operands<'_, T, OnDevice> {
    /// Leaves the solution in `dx`, and gives that matrix.
    fn solve_into<'x>(
        &self,
        queue: &Queue,
        alpha: T,
        (dx, lddx): (Device<*mut T>, Arg<Int>),
        (inverses, length): (Device<*mut T>, Arg<Int>),
    ) -> Result<Matrix<'x, T>> {
        let x = dx.matrix(self.b.shape(), lddx)?;
        let least = self.side.order(x.shape()).next_multiple_of(INVERSE_BLOCK) * INVERSE_BLOCK;
        inverses.column(least.min(1))?;
        length.at_least(least)?;
        elements::copy(queue, Part::Full, self.b, x)?;
        blas::trsm(queue, self.side, alpha, self.triangle(self.a), x).map(|()| x)
    }
}

/// B = alpha op(A) B from the left, or alpha B op(A).
#[routine([magma_strmm, magma_dtrmm, magma_ctrmm, magma_ztrmm], v1, fortran)]
fn trmm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let it = Operands::new((side, (uplo, trans, diag)), (m, n), (alpha, da, ldda), (db, lddb))?;
    blas::trmm(&queue.get()?, it.side, alpha, it.triangle(it.a), it.b)
}

/// The same as magma_?trmm.
#[routine([magmablas_strmm, magmablas_dtrmm, magmablas_ctrmm, magmablas_ztrmm], fortran(arrays(da, db)))]
fn trmm_twin<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    trmm(side, uplo, trans, diag, m, n, alpha, da.as_const(), ldda, db, lddb, queue)
}

/// B = alpha inv(op(A)) B from the left, or alpha B inv(op(A)).
#[routine([magma_strsm, magma_dtrsm, magma_ctrsm, magma_ztrsm], [magmablas_strsm, magmablas_dtrsm, magmablas_ctrsm, magmablas_ztrsm], v1, fortran)]
fn trsm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let it = Operands::new((side, (uplo, trans, diag)), (m, n), (alpha, da, ldda), (db, lddb))?;
    blas::trsm(&queue.get()?, it.side, alpha, it.triangle(it.a), it.b)
}

/// As magmablas_?trsm, with the solution in X. flag and the contents of d_dinva are ignored.
#[routine([magmablas_strsm_outofplace, magmablas_dtrsm_outofplace, magmablas_ctrsm_outofplace, magmablas_ztrsm_outofplace], v1, fortran)]
fn trsm_outofplace<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    dx: Device<*mut T>,
    lddx: Arg<Int>,
    _flag: Int,
    d_dinva: Device<*mut T>,
    dinva_length: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let it = Operands::new((side, (uplo, trans, diag)), (m, n), (alpha, da, ldda), (db, lddb))?;
    it.solve_into(&queue.get()?, alpha, (dx, lddx), (d_dinva, dinva_length)).map(drop)
}

/// As magmablas_?trsm_outofplace, with the solution in both X and B.
#[routine([magmablas_strsm_work, magmablas_dtrsm_work, magmablas_ctrsm_work, magmablas_ztrsm_work], v1, fortran)]
fn trsm_work<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    dx: Device<*mut T>,
    lddx: Arg<Int>,
    _flag: Int,
    d_dinva: Device<*mut T>,
    dinva_length: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let it = Operands::new((side, (uplo, trans, diag)), (m, n), (alpha, da, ldda), (db, lddb))?;
    let queue = queue.get()?;
    let x = it.solve_into(&queue, alpha, (dx, lddx), (d_dinva, dinva_length))?;
    elements::copy(&queue, Part::Full, x, it.b)
}

/// As magma_?trsm, for matrices on the host. It computes on the current device, whatever ngpu is.
#[routine([magma_strsm_m, magma_dtrsm_m, magma_ctrsm_m, magma_ztrsm_m], fortran)]
fn trsm_m<T: Scalar>(
    ngpu: Arg<Int>,
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    a: Host<*const T>,
    lda: Arg<Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
) -> Result<Status> {
    ngpu.at_least(1)?;
    let it = Operands::new((side, (uplo, trans, diag)), (m, n), (alpha, a, lda), (b, ldb))?;
    Queue::private(|queue| {
        let a = Resident::new(queue, it.options.0.into(), it.a)?;
        let a = it.triangle(a.matrix());
        host::on_device(queue, Part::Full, it.b, |b| blas::trsm(queue, it.side, alpha, a, b))
    })?;
    Ok(Status::SUCCESS)
}
