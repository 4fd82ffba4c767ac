//! A vendor's SVD, and the proof that its result is accurate.
//!
//! cuSOLVER's polar method is several times as fast as bidiagonalization, but perturbs a badly
//! conditioned matrix, in single precision by as much as its norm. So a result counts only once
//! products confirm it.

use super::{Room, Vectors};
use crate::base::{Error, Matrix, Op, Part, Result, Scalar};
use crate::linalg::norms::{self, Norm};
use crate::linalg::spectral::scaling::Scaling;
use crate::linalg::{auxiliary, blas, elements};
use crate::runtime::Queue;
use num_traits::{Float, Zero};

/// The errors that are accepted, in units of roundoff times √n. An unperturbed result has up to 2.5,
/// a perturbed one 2000 or more, and LAPACK's tests allow 30 √n.
const TOLERANCE: f64 = 8.0;

/// None, with `a` as it was, if the method is missing, does not fit or is not accurate here.
pub fn attempt<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    vectors: Vectors<T>,
) -> Result<Option<Vec<T::Real>>> {
    if !queue.run::<T, _>(|kernels, _| Ok(kernels.has_fast_svd(a.order())))? {
        return Ok(None);
    }
    match decompose(queue, a, vectors) {
        Err(Error::DeviceMemory(_) | Error::Vendor { .. } | Error::NotSupported(_)) => Ok(None),
        outcome => outcome,
    }
}

fn decompose<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    vectors: Vectors<T>,
) -> Result<Option<Vec<T::Real>>> {
    let norm = norms::general(queue, Norm::Frobenius, a)?;
    if norm.is_zero() {
        return Ok(None);
    }
    // The proof needs both sets of vectors, whatever the caller wants.
    let (u, v) = (Room::new(queue, vectors.u, a.shape())?, Room::new(queue, vectors.v, a.shape())?);
    let (u, v, scratch) = (u.matrix(), v.matrix(), queue.workspace(a.shape())?);
    let scratch = scratch.matrix();
    elements::copy(queue, Part::Full, a, scratch)?;
    let Some(scaling) = Scaling::into_range(queue, Part::Full, scratch, 0)? else {
        return Ok(None);
    };
    let on_device = queue.workspace((a.order(), 1))?;
    let Some(perturbation) =
        queue.run(|kernels, lane| kernels.fast_svd(lane, scratch, on_device.vector(), u, v))?
    else {
        return Ok(None);
    };

    // Rounding may leave the smallest values negative or out of order. The proof covers the repair.
    let mut values = queue.download(on_device.matrix())?;
    let bound = T::real(TOLERANCE / 2.0 * (a.order() as f64).sqrt()) * T::Real::epsilon();
    let is_unperturbed = T::real(perturbation.abs()) <= bound * values[0];
    if !is_unperturbed || !values.iter().all(|&value| Float::is_finite(value)) {
        return Ok(None);
    }
    let mut ceiling = T::Real::infinity();
    for value in &mut values {
        ceiling = ceiling.min(scaling.inverse().of(*value)).max(T::Real::zero());
        *value = ceiling;
    }
    let is_accurate = departure_from_unitary(queue, u, scratch)? <= bound
        && departure_from_unitary(queue, v, scratch)? <= bound
        && residual(queue, a, &values, (u, v), scratch)? <= bound * norm;
    Ok(is_accurate.then_some(values))
}

/// The larger of the largest entry of Qᴴ Q - I and its 1-norm over √n, or NaN.
fn departure_from_unitary<T: Scalar>(
    queue: &Queue,
    q: Matrix<T>,
    scratch: Matrix<T>,
) -> Result<T::Real> {
    elements::fill(queue, Part::Full, T::zero(), T::one(), scratch)?;
    blas::gemm(queue, T::one(), (Op::Adjoint, q), (Op::None, q), -T::one(), scratch)?;
    let spread = norms::general(queue, Norm::One, scratch)? / T::real((q.order() as f64).sqrt());
    let largest = norms::general(queue, Norm::Largest, scratch)?;
    Ok(if largest > spread { largest } else { spread })
}

/// The Frobenius norm of Uᴴ A - Σ Vᴴ.
fn residual<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    values: &[T::Real],
    (u, v): (Matrix<T>, Matrix<T>),
    scratch: Matrix<T>,
) -> Result<T::Real> {
    elements::transpose(queue, Part::Full, Op::Adjoint, v, scratch)?;
    auxiliary::multiply_rows(queue, Part::Full, queue.upload(values)?.vector(), scratch)?;
    blas::gemm(queue, T::one(), (Op::Adjoint, u), (Op::None, a), -T::one(), scratch)?;
    norms::general(queue, Norm::Frobenius, scratch)
}
