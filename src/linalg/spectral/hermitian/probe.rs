//! A check of a vendor's eigenpairs that costs three products with a vector.
//!
//! cuSOLVER reports success on some graded matrices whose vectors are far from orthogonal.

use crate::base::{Matrix, Op, Result, Scalar, Symmetric, View};
use crate::linalg::blas;
use crate::runtime::{Completion, Queue};
use num_traits::Float;

/// In units of n epsilon. Sound results stay far below it, and LAPACK's threshold is 15.
const TOLERANCE: f64 = 3.0;

/// Whether Vᴴ V x = x and A V x = V Λ x for one x that has no small entry. `values` ascend.
pub fn confirms<T: Scalar>(
    queue: &Queue,
    a: Symmetric<T>,
    values: &[T::Real],
    v: Matrix<T>,
) -> Result<bool> {
    let (n, one) = (v.order(), T::one());
    let mut given: Vec<T> = (0..n).map(|i| T::from_real(T::real(scattered(i)))).collect();
    given.extend_from_within(..);
    given[n..].iter_mut().zip(values).for_each(|(x, &value)| *x = x.times(value));

    let storage = queue.workspace::<T>((n, 4))?;
    let all = storage.matrix();
    let (probes, images) = (all.block(.., ..2), all.block(.., 2..));
    queue.copy(View::of_slice(&mut given, (n, 2)), probes, Completion::Enqueued)?;
    blas::gemm(queue, one, (Op::None, v), (Op::None, probes), T::zero(), images)?;
    blas::gemv(queue, Op::Adjoint, one, v, images.column(0), -one, probes.column(0))?;
    blas::symv(queue, one, a, images.column(0), -one, images.column(1))?;
    let found = queue.download(all)?;

    let tolerance = T::real(TOLERANCE * n as f64) * T::Real::epsilon();
    let norm = Float::abs(values[0]).max(Float::abs(values[n - 1]));
    let is_within = |errors: &[T], bound| errors.iter().all(|it| it.largest_part() <= bound);
    Ok(Float::is_finite(norm)
        && is_within(&found[..n], tolerance)
        && is_within(&found[3 * n..], tolerance * norm))
}

/// A number of size 1/2 to 1 and either sign, with no pattern that a matrix is likely to share.
fn scattered(index: usize) -> f64 {
    let bits = twox_hash::XxHash3_128::oneshot(&index.to_le_bytes());
    let fraction = f64::from(bits as i32) / 2f64.powi(32);
    fraction + 0.5f64.copysign(fraction)
}
