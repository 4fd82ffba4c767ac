//! simple_gpu's calls. Its BLAS works on MAGMA's memory here, since the two share a runtime.

use super::device::{Device, Pointer, Release};
use super::gemm::check_product;
use super::reference::{Matrix, Op, Product};
use super::scalar::Scalar;
use super::{Check, Outcome};
use std::ffi::c_char;

pub const CHECKS: &[Check] = &[
    ("gpu_upload, gpu_copy and gpu_download", copies),
    ("gpu_sdot", dot::<f32>),
    ("gpu_ddot", dot::<f64>),
    ("gpu_sgemv", gemv::<f32>),
    ("gpu_dgemv", gemv::<f64>),
    ("gpu_sgemm", gemm::<f32>),
    ("gpu_dgemm", gemm::<f64>),
    ("gpu_sgeam", geam::<f32>),
    ("gpu_dgeam", geam::<f64>),
];

const NO_TRANS: *const c_char = c"N".as_ptr();
const TRANS: *const c_char = c"T".as_ptr();
const SIZES: [usize; 3] = [33, 15, 65];
const UNIT_STEP: i64 = 1;

/// Runs `work` with a BLAS handle on a stream of its own, and waits for it.
fn with_handle(device: &Device, work: impl FnOnce(Pointer) -> Outcome) -> Outcome {
    let library = device.library;
    // SAFETY: as declared in simple_gpu.h.
    unsafe {
        let stream = device.own(Release::Address("gpu_stream_destroy"), |new| {
            call!(library, "gpu_stream_create"(new))
        })?;
        let handle = device.own(Release::Address("gpu_blas_destroy"), |new| {
            call!(library, "gpu_blas_create"(new))
        })?;
        call!(library, "gpu_set_stream"(handle.pointer, stream.pointer))?;
        work(handle.pointer)?;
        call!(library, "gpu_stream_synchronize"(stream.pointer))
    }
}

fn copies(device: &Device) -> Outcome {
    let [source, target] = [1, 2].map(|seed| Matrix::<f64>::random((1001, 1), 0, seed));
    let (library, bytes, mut result) = (device.library, source.bytes() as i64, target.data.clone());
    // SAFETY: as declared in simple_gpu.h; all four arrays have that many bytes.
    unsafe {
        let allocate = || {
            device.own(Release::Address("gpu_deallocate"), |new| {
                call!(library, "gpu_allocate"(new, bytes))
            })
        };
        let (first, second) = (allocate()?, allocate()?);
        call!(library, "gpu_upload"(source.data.as_ptr(), first.pointer, bytes))?;
        call!(library, "gpu_copy"(first.pointer, second.pointer, bytes))?;
        call!(library, "gpu_download"(second.pointer, result.as_mut_ptr(), bytes))?;
    }
    target.became_copy(&result, &source)
}

fn dot<T: Scalar>(device: &Device) -> Outcome {
    let (name, n) = (format!("gpu_{}dot", T::LETTER), 257);
    let [x, y] = [1, 2].map(|it| Matrix::<T>::random((1, n), it, it as u64));
    let (on_x, on_y, mut result) = (device.upload(&x)?, device.upload(&y)?, T::default());
    let [len, incx, incy] = [n, x.ld, y.ld].map(|it| it as i64);
    // SAFETY: the arrays have these sizes.
    with_handle(device, |handle| unsafe {
        call!(
            device.library,
            [name](handle, len, on_x.pointer, incx, on_y.pointer, incy, &raw mut result)
        )
    })?;
    let term = |it| x.at(Op::NoTrans, 0, it) * y.at(Op::NoTrans, 0, it);
    Matrix::random((1, 1), 0, 0).became_sums(&[result], |_, _| (0..n).map(term))
}

fn gemv<T: Scalar>(device: &Device) -> Outcome {
    let name = format!("gpu_{}gemv", T::LETTER);
    let product = Product::<T>::random((Op::Trans, Op::NoTrans), [SIZES[0], 1, SIZES[2]]);
    let [m, n, lda] = [product.a.rows, product.a.cols, product.a.ld].map(|it| it as i64);
    let (alpha, beta) = (&raw const product.alpha, &raw const product.beta);
    check_product(device, &product, |[a, x, y]| {
        // SAFETY: the arrays have these sizes.
        with_handle(device, |handle| unsafe {
            call!(
                device.library,
                [name](handle, TRANS, m, n, alpha, a, lda, x, UNIT_STEP, beta, y, UNIT_STEP)
            )
        })
    })
}

fn gemm<T: Scalar>(device: &Device) -> Outcome {
    let name = format!("gpu_{}gemm", T::LETTER);
    let product = Product::<T>::random((Op::NoTrans, Op::Trans), SIZES);
    let [m, n, k] = SIZES.map(|it| it as i64);
    let [lda, ldb, ldc] = [&product.a, &product.b, &product.c].map(|it| it.ld as i64);
    let (alpha, beta) = (&raw const product.alpha, &raw const product.beta);
    check_product(device, &product, |[a, b, c]| {
        // SAFETY: the arrays have these sizes.
        with_handle(device, |handle| unsafe {
            call!(
                device.library,
                [name](handle, NO_TRANS, TRANS, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
            )
        })
    })
}

fn geam<T: Scalar>(device: &Device) -> Outcome {
    let (name, shape) = (format!("gpu_{}geam", T::LETTER), (SIZES[0], SIZES[1]));
    let [a, b, c] = [(Op::Trans, 1), (Op::NoTrans, 2), (Op::NoTrans, 3)]
        .map(|(op, seed)| Matrix::<T>::operand(op, shape, seed));
    let (on_a, on_b, on_c) = (device.upload(&a)?, device.upload(&b)?, device.upload(&c)?);
    let [m, n, lda, ldb, ldc] = [c.rows, c.cols, a.ld, b.ld, c.ld].map(|it| it as i64);
    let (alpha, beta) = (T::new(0.7, 0.0), T::new(-1.3, 0.0));
    // SAFETY: the arrays have these sizes.
    let result = unsafe {
        let (a, b) = (on_a.pointer, on_b.pointer);
        with_handle(device, |handle| {
            call!(
                device.library,
                [name](
                    handle,
                    TRANS,
                    NO_TRANS,
                    m,
                    n,
                    &alpha,
                    a,
                    lda,
                    &beta,
                    b,
                    ldb,
                    on_c.pointer,
                    ldc
                )
            )
        })?;
        device.download(&on_c, &c)?
    };
    c.became_sums(&result, |row, col| {
        [alpha.widen() * a.at(Op::Trans, row, col), beta.widen() * b.at(Op::NoTrans, row, col)]
    })
}
