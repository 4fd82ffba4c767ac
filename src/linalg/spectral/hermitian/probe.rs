//! A check of a vendor's eigenpairs that costs three passes over a matrix and no extra wait.
//!
//! cuSOLVER reports success on some graded matrices whose vectors are far from orthogonal.

use crate::base::{Matrix, Op, Result, Scalar, Symmetric, View};
use crate::linalg::blas;
use crate::runtime::{Completion, Queue};
use num_traits::Float;

/// In units of n epsilon. Sound results stay far below it, and LAPACK's threshold is 15.
const TOLERANCE: f64 = 3.0;

/// A vector x that has no small entry.
pub struct Probe<T>(Vec<T>);

impl<T: Scalar> Probe<T> {
    pub fn new(n: usize) -> Self {
        Self((0..n).map(|i| T::from_real(T::real(scattered(i)))).collect())
    }

    /// Enqueues `images` = [Vᴴ V x, Vᴴ A V x]. `scratch` has two columns too.
    pub fn enqueue(
        &mut self,
        queue: &Queue,
        (a, v): (Symmetric<T>, Matrix<T>),
        scratch: Matrix<T>,
        images: Matrix<T>,
    ) -> Result<()> {
        let (one, zero) = (T::one(), T::zero());
        let (x, v_x, a_v_x) = (images.column(0), scratch.column(0), scratch.column(1));
        queue.copy(
            View::of_slice(&mut self.0, (x.len(), 1)),
            x.as_column(),
            Completion::Enqueued,
        )?;
        blas::gemv(queue, Op::None, one, v, x, zero, v_x)?;
        blas::symv(queue, one, a, v_x, zero, a_v_x)?;
        blas::gemm(queue, one, (Op::Adjoint, v), (Op::None, scratch), zero, images)
    }

    /// Whether the images are x and Λ x. `values` ascend.
    pub fn confirms(&self, values: &[T::Real], images: &[T]) -> bool {
        let n = values.len();
        let tolerance = T::real(TOLERANCE * n as f64) * T::Real::epsilon();
        let norm = Float::abs(values[0]).max(Float::abs(values[n - 1]));
        Float::is_finite(norm)
            && self.0.iter().enumerate().all(|(i, &x)| {
                (images[i] - x).largest_part() <= tolerance
                    && (images[n + i] - x.times(values[i])).largest_part() <= tolerance * norm
            })
    }
}

/// A number of size 1/2 to 1 and either sign, with no pattern that a matrix is likely to share.
fn scattered(index: usize) -> f64 {
    let bits = twox_hash::XxHash3_128::oneshot(&index.to_le_bytes());
    let fraction = f64::from(bits as i32) / 2f64.powi(32);
    fraction + 0.5f64.copysign(fraction)
}
