//! The BLAS that factorizations stand on, besides the general product.

use super::device::{Device, Pointer};
use super::options::{LEFT, LOWER, NON_UNIT};
use super::reference::{Matrix, Op};
use super::scalar::Scalar;
use super::{Check, Outcome};
use num_complex::{Complex32, Complex64};

pub const CHECKS: &[Check] = &[
    ("magma_strsm", trsm::<f32>),
    ("magma_dtrsm", trsm::<f64>),
    ("magma_ctrsm", trsm::<Complex32>),
    ("magma_ztrsm", trsm::<Complex64>),
    ("magma_ssyrk", syrk::<f32>),
    ("magma_dsyrk", syrk::<f64>),
    ("magma_csyrk", syrk::<Complex32>),
    ("magma_zsyrk", syrk::<Complex64>),
];

const PLAIN: Op = Op::NoTrans;
/// The shape of the matrix that is not square.
const SHAPE: (usize, usize) = (131, 37);
const SIZES: (i32, i32) = (SHAPE.0 as i32, SHAPE.1 as i32);

/// Calls a routine as `(A, lda, B, ldb, queue)`, and gives what became of B.
fn updated<T: Scalar>(
    device: &Device,
    (a, b): (&Matrix<T>, &Matrix<T>),
    routine: impl FnOnce(Pointer, i32, Pointer, i32, Pointer) -> Outcome,
) -> Outcome<Vec<T>> {
    let (queue, da, db) = (device.queue()?, device.upload(a)?, device.upload(b)?);
    routine(da.pointer, a.ld as i32, db.pointer, b.ld as i32, queue.pointer)?;
    device.wait_for(&queue)?;
    // SAFETY: `db` is a copy of that matrix.
    unsafe { device.download(&db, b) }
}

fn trsm<T: Scalar>(device: &Device) -> Outcome {
    let (mut a, b) = (Matrix::<T>::random((SHAPE.0, SHAPE.0), 3, 1), Matrix::random(SHAPE, 5, 2));
    a.data.iter_mut().step_by(a.ld + 1).for_each(|it| *it = T::new(SHAPE.0 as f64, 9.0));
    let (name, (m, n), one) = (format!("magma_{}trsm", T::LETTER), SIZES, T::new(1.0, 0.0));
    // SAFETY: the arrays have these sizes.
    let data = updated(device, (&a, &b), |a, lda, b, ldb, queue| unsafe {
        call!(
            device.library,
            [name](LEFT, LOWER, PLAIN as i32, NON_UNIT, m, n, one, a, lda, b, ldb, queue)
        )
    })?;
    let (a, x) = (&a, &Matrix { data, ..b });
    // A times the solution must give B again.
    x.became_sums(&b.data, |i, j| (0..=i).map(move |k| a.at(PLAIN, i, k) * x.at(PLAIN, k, j)))
}

fn syrk<T: Scalar>(device: &Device) -> Outcome {
    let (a, c) = (&Matrix::<T>::random(SHAPE, 3, 1), &Matrix::random((SHAPE.0, SHAPE.0), 5, 2));
    let (name, (n, k), one) = (format!("magma_{}syrk", T::LETTER), SIZES, T::new(1.0, 0.0));
    // SAFETY: the arrays have these sizes.
    let result = updated(device, (a, c), |a, lda, c, ldc, queue| unsafe {
        call!(device.library, [name](LOWER, PLAIN as i32, n, k, one, a, lda, one, c, ldc, queue))
    })?;
    c.became_sums(&result, |i, j| {
        let inner = 0..if i >= j { a.cols } else { 0 };
        inner.map(move |k| a.at(PLAIN, i, k) * a.at(PLAIN, j, k)).chain([c.at(PLAIN, i, j)])
    })
}
