//! Reductions to condensed forms, in LAPACK's storage, and their unitary factors.
//!
//! Every `tau` is contiguous, and may be longer than LAPACK's.

mod bidiagonal;
mod factors;
mod hessenberg;
mod panel;
mod tridiagonal;

pub use bidiagonal::bidiagonal;
pub use factors::*;
pub use hessenberg::{hessenberg, hessenberg_triangles};
pub use tridiagonal::tridiagonal;

use super::scaling::Scaling;
use crate::base::{Matrix, Part, Result, Scalar, Uplo};
use crate::runtime::Queue;

/// The diagonal of a condensed matrix, and the entries beside it.
pub type Condensed<R> = (Vec<R>, Vec<R>);

/// Runs `reduce` on `part` of `a`, scaled into a safe range, and reads the real band that it leaves
/// on the diagonal and on the `beside` side of it. NaN and Inf spread, as in LAPACK.
fn condense<T: Scalar>(
    queue: &Queue,
    part: Part,
    beside: Uplo,
    a: Matrix<T>,
    reduce: &dyn Fn() -> Result<()>,
) -> Result<Condensed<T::Real>> {
    if a.is_empty() {
        return Ok(Default::default());
    }
    let limit = if size_of::<T::Real>() == size_of::<f32>() { 24 } else { 200 };
    let scaling = Scaling::into_range(queue, part, a, limit)?;
    reduce()?;
    let read = |block: Matrix<T>| -> Result<Vec<T::Real>> {
        let band = block.diagonal().as_row();
        scaling.map_or(Ok(()), |scaling| scaling.inverse().apply(queue, Part::Full, band))?;
        Ok(queue.download(band)?.into_iter().map(|entry| entry.re()).collect())
    };
    let order = a.rows().min(a.cols());
    let square = a.block(..order, ..order);
    let shifted = if beside == Uplo::Lower { square.block(1.., ..) } else { square.block(.., 1..) };
    Ok((read(square)?, read(shifted)?))
}
