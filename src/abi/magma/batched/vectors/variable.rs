//! Matrix-vector products whose members have sizes of their own.

use crate::abi::batch::Largest;
use crate::abi::prelude::*;
use crate::backend::batched::vectors::{Form, Vectors};
use crate::linalg::batched::vectors;

/// The arguments that all forms share.
struct Arguments<T> {
    form: Form,
    /// m, n, ldda, incx and incy.
    sizes: [Device<*mut Int>; 5],
    /// alpha and beta.
    factors: [T; 2],
    arrays: [Device<*mut *mut T>; 3],
    batch_count: Arg<Int>,
}

impl<T: Scalar> Arguments<T> {
    fn multiply(self, largest: Largest, queue: Arg<magma_queue_t>) -> Result<()> {
        let Self { form, sizes: [m, n, ld, incx, incy], factors: [alpha, beta], .. } = self;
        let (count, queue) = (self.batch_count.size()?, queue.batched()?);
        let rules = [
            m.each_at_least(0),
            n.each_at_least(0),
            ld.each_leading(m),
            incx.each_nonzero(),
            incy.each_nonzero(),
        ];
        let Some((rows, cols)) = largest.shape(&queue, count, rules)? else { return Ok(()) };
        let [a, x, y] = self.arrays;
        let a = a.variable_batch(count, (rows, cols), ld.strides(count)?)?;
        let (y_len, x_len) = a.sizes(if let Form::General(op) = form { op } else { Op::None });
        let vectors_in = |array: Device<*mut *mut T>, len, inc: Device<*mut Int>| -> Result<_> {
            let rows = array.variable_batch(count, (1.into(), len), 1.into())?;
            Ok(Vectors { rows, increments: inc.each(count)?.into() })
        };
        let (x, y) = (vectors_in(x, x_len, incx)?, vectors_in(y, y_len, incy)?);
        vectors::multiply(&queue, alpha, (form, a), x, beta, y)
    }
}

/// As magmablas_?gemv_batched, with the sizes in arrays on the device. It waits to check them.
#[routine([magmablas_sgemv_vbatched, magmablas_dgemv_vbatched, magmablas_cgemv_vbatched, magmablas_zgemv_vbatched])]
fn gemv<T: Scalar>(
    trans: Arg<magma_trans_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    dx_array: Device<*mut *mut T>,
    incx: Device<*mut Int>,
    beta: T,
    dy_array: Device<*mut *mut T>,
    incy: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (form, sizes) = (Form::General(trans.get()?), [m, n, ldda, incx, incy]);
    Arguments {
        form,
        sizes,
        factors: [alpha, beta],
        arrays: [da_array, dx_array, dy_array],
        batch_count,
    }
    .multiply(Largest::Checked, queue)
}

/// As magmablas_?gemv_vbatched, whose check finds the largest sizes anyway.
#[routine([magmablas_sgemv_vbatched_max, magmablas_dgemv_vbatched_max, magmablas_cgemv_vbatched_max, magmablas_zgemv_vbatched_max])]
fn gemv_max<T: Scalar>(
    trans: Arg<magma_trans_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    dx_array: Device<*mut *mut T>,
    incx: Device<*mut Int>,
    beta: T,
    dy_array: Device<*mut *mut T>,
    incy: Device<*mut Int>,
    batch_count: Arg<Int>,
    _max_m: Int,
    _max_n: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    gemv(
        trans,
        m,
        n,
        alpha,
        da_array,
        ldda,
        dx_array,
        incx,
        beta,
        dy_array,
        incy,
        batch_count,
        queue,
    )
}

/// As magmablas_?gemv_vbatched, without checking the sizes.
#[routine([magmablas_sgemv_vbatched_nocheck, magmablas_dgemv_vbatched_nocheck, magmablas_cgemv_vbatched_nocheck, magmablas_zgemv_vbatched_nocheck])]
fn gemv_nocheck<T: Scalar>(
    trans: Arg<magma_trans_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    dx_array: Device<*mut *mut T>,
    incx: Device<*mut Int>,
    beta: T,
    dy_array: Device<*mut *mut T>,
    incy: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (form, sizes) = (Form::General(trans.get()?), [m, n, ldda, incx, incy]);
    Arguments {
        form,
        sizes,
        factors: [alpha, beta],
        arrays: [da_array, dx_array, dy_array],
        batch_count,
    }
    .multiply(Largest::Unchecked, queue)
}

/// As magmablas_?gemv_vbatched_nocheck, given the largest sizes. It does not wait.
#[routine([magmablas_sgemv_vbatched_max_nocheck, magmablas_dgemv_vbatched_max_nocheck, magmablas_cgemv_vbatched_max_nocheck, magmablas_zgemv_vbatched_max_nocheck])]
fn gemv_max_nocheck<T: Scalar>(
    trans: Arg<magma_trans_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    dx_array: Device<*mut *mut T>,
    incx: Device<*mut Int>,
    beta: T,
    dy_array: Device<*mut *mut T>,
    incy: Device<*mut Int>,
    batch_count: Arg<Int>,
    max_m: Int,
    max_n: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (form, sizes) = (Form::General(trans.get()?), [m, n, ldda, incx, incy]);
    Arguments {
        form,
        sizes,
        factors: [alpha, beta],
        arrays: [da_array, dx_array, dy_array],
        batch_count,
    }
    .multiply(Largest::Given(max_m, max_n), queue)
}

/// As magmablas_?hemv_batched, with the sizes in arrays on the device. It waits to check them.
#[routine([magmablas_ssymv_vbatched, magmablas_dsymv_vbatched, magmablas_chemv_vbatched, magmablas_zhemv_vbatched])]
fn hemv<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    dx_array: Device<*mut *mut T>,
    incx: Device<*mut Int>,
    beta: T,
    dy_array: Device<*mut *mut T>,
    incy: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (form, sizes) = (Form::Hermitian(uplo.get()?), [n, n, ldda, incx, incy]);
    Arguments {
        form,
        sizes,
        factors: [alpha, beta],
        arrays: [da_array, dx_array, dy_array],
        batch_count,
    }
    .multiply(Largest::Checked, queue)
}

/// As magmablas_?hemv_vbatched, whose check finds the largest sizes anyway.
#[routine([magmablas_ssymv_vbatched_max, magmablas_dsymv_vbatched_max, magmablas_chemv_vbatched_max, magmablas_zhemv_vbatched_max])]
fn hemv_max<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    dx_array: Device<*mut *mut T>,
    incx: Device<*mut Int>,
    beta: T,
    dy_array: Device<*mut *mut T>,
    incy: Device<*mut Int>,
    batch_count: Arg<Int>,
    _max_n: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    hemv(uplo, n, alpha, da_array, ldda, dx_array, incx, beta, dy_array, incy, batch_count, queue)
}

/// As magmablas_?hemv_vbatched, without checking the sizes.
#[routine([magmablas_ssymv_vbatched_nocheck, magmablas_dsymv_vbatched_nocheck, magmablas_chemv_vbatched_nocheck, magmablas_zhemv_vbatched_nocheck])]
fn hemv_nocheck<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    dx_array: Device<*mut *mut T>,
    incx: Device<*mut Int>,
    beta: T,
    dy_array: Device<*mut *mut T>,
    incy: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (form, sizes) = (Form::Hermitian(uplo.get()?), [n, n, ldda, incx, incy]);
    Arguments {
        form,
        sizes,
        factors: [alpha, beta],
        arrays: [da_array, dx_array, dy_array],
        batch_count,
    }
    .multiply(Largest::Unchecked, queue)
}

/// As magmablas_?hemv_vbatched_nocheck, given the largest sizes. It does not wait.
/// The count comes first, as in MAGMA's library; its header names the two the other way round.
#[routine([magmablas_ssymv_vbatched_max_nocheck, magmablas_dsymv_vbatched_max_nocheck, magmablas_chemv_vbatched_max_nocheck, magmablas_zhemv_vbatched_max_nocheck])]
fn hemv_max_nocheck<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    dx_array: Device<*mut *mut T>,
    incx: Device<*mut Int>,
    beta: T,
    dy_array: Device<*mut *mut T>,
    incy: Device<*mut Int>,
    batch_count: Arg<Int>,
    max_n: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (form, sizes) = (Form::Hermitian(uplo.get()?), [n, n, ldda, incx, incy]);
    Arguments {
        form,
        sizes,
        factors: [alpha, beta],
        arrays: [da_array, dx_array, dy_array],
        batch_count,
    }
    .multiply(Largest::Given(max_n, max_n), queue)
}
