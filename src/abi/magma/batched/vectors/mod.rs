//! Matrix-vector products of batches.

mod variable;

use crate::abi::prelude::*;
use crate::backend::batched::vectors::{Form, Vectors};
use crate::base::Batch;
use crate::linalg::batched::vectors;

/// The vectors that `rows` makes of a shape and a leading dimension.
fn spaced<'a, T>(
    len: usize,
    inc: Arg<Int>,
    rows: impl FnOnce((usize, usize), usize) -> Result<Batch<'a, T>>,
) -> Result<Vectors<'a, T>> {
    let rows = rows((1, len), inc.value().unsigned_abs() as usize)?;
    Ok(Vectors { rows, increments: inc.value().into() })
}

/// The lengths of y and x, or none if the matrix is empty and so neither need exist.
fn lengths(op: Op, shape: (usize, usize)) -> (usize, usize) {
    if shape.0.min(shape.1) == 0 { (0, 0) } else { op.shape(shape) }
}

/// y = alpha op(A) x + beta y for each member.
#[routine([magmablas_sgemv_batched, magmablas_dgemv_batched, magmablas_cgemv_batched, magmablas_zgemv_batched])]
fn gemv<T: Scalar>(
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Arg<Int>,
    dx_array: Device<*const *const T>,
    incx: Arg<Int>,
    beta: T,
    dy_array: Device<*mut *mut T>,
    incy: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (op, shape) = (trans.get()?, (m.size()?, n.size()?));
    let (ld, incx, incy) = (ldda.at_least(shape.0)?, incx.nonzero()?, incy.nonzero()?);
    let (count, (y_len, x_len)) = (batch_count.size()?, lengths(op, shape));
    let a = da_array.batch(count, shape, ld)?;
    let x = spaced(x_len, incx, |shape, ld| dx_array.batch(count, shape, ld))?;
    let y = spaced(y_len, incy, |shape, ld| dy_array.batch(count, shape, ld))?;
    vectors::multiply(&queue.batched()?, alpha, (Form::General(op), a), x, beta, y)
}

/// As magmablas_?gemv_batched, for members that lie a fixed number of entries apart.
#[routine([magmablas_sgemv_batched_strided, magmablas_dgemv_batched_strided, magmablas_cgemv_batched_strided, magmablas_zgemv_batched_strided])]
fn gemv_strided<T: Scalar>(
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    stride_a: Int,
    dx: Device<*const T>,
    incx: Arg<Int>,
    stride_x: Int,
    beta: T,
    dy: Device<*mut T>,
    incy: Arg<Int>,
    stride_y: Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (op, shape) = (trans.get()?, (m.size()?, n.size()?));
    let ld = ldda.at_least(shape.0)?;
    let incx = incx.reported_as(&Label { name: "incx", position: 8 }).nonzero()?;
    let incy = incy.reported_as(&Label { name: "incy", position: 11 }).nonzero()?;
    let (count, (y_len, x_len)) = (batch_count.size()?, lengths(op, shape));
    let a = da.strided_batch(count, shape, ld, stride_a)?;
    let x = spaced(x_len, incx, |shape, ld| dx.strided_batch(count, shape, ld, stride_x))?;
    let y = spaced(y_len, incy, |shape, ld| dy.strided_batch(count, shape, ld, stride_y))?;
    vectors::multiply(&queue.batched()?, alpha, (Form::General(op), a), x, beta, y)
}

/// y = alpha A x + beta y for each member, given one triangle of the symmetric or Hermitian A.
#[routine([magmablas_ssymv_batched, magmablas_dsymv_batched, magmablas_chemv_batched, magmablas_zhemv_batched])]
fn hemv<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dx_array: Device<*mut *mut T>,
    incx: Arg<Int>,
    beta: T,
    dy_array: Device<*mut *mut T>,
    incy: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (form, n) = (Form::Hermitian(uplo.get()?), n.size()?);
    let (ld, incx, incy) = (ldda.leading(n)?, incx.nonzero()?, incy.nonzero()?);
    let count = batch_count.size()?;
    let a = da_array.batch(count, (n, n), ld)?;
    let vectors_in =
        |array: Device<*mut *mut T>, inc| spaced(n, inc, |shape, ld| array.batch(count, shape, ld));
    let (x, y) = (vectors_in(dx_array, incx)?, vectors_in(dy_array, incy)?);
    vectors::multiply(&queue.batched()?, alpha, (form, a), x, beta, y)
}
