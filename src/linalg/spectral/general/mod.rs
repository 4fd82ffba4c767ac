//! Eigenvalues and eigenvectors of general matrices.

mod balance;
mod blocks;
mod hessenberg;
mod numbers;
mod packing;
mod schur;
mod square;
mod vectors;
mod vendor;

use super::scaling::Scaling;
use crate::base::{Error, HostMatrix, Matrix, Part, Result, Scalar, Side, c64};
use crate::linalg::host;
use crate::runtime::Queue;
use num_traits::Float;
use square::Square;
use std::ops::Range;

/// Below this order the host does everything.
const HOST_BELOW: usize = 512;

/// Of a balanced matrix. The vectors are packed, but not normalised.
struct Decomposition<T> {
    values: Vec<c64>,
    left: Option<Square<T>>,
    right: Option<Square<T>>,
}

/// The eigenvalues of `a`, which it overwrites, and the vectors that are given a place, as LAPACK's
/// geev packs and normalises them. None if `a` holds NaN or Inf, or the iteration failed.
pub fn solve<T: Scalar>(
    a: HostMatrix<T>,
    left: Option<HostMatrix<T>>,
    right: Option<HostMatrix<T>>,
) -> Result<Option<Vec<c64>>> {
    if a.is_empty() {
        return Ok(Some(Vec::new()));
    }
    let (on_host, limit) = (Queue::on_host()?, numbers::exponent_limit::<T>());
    let scale = |a: Matrix<T>| Scaling::into_range(&on_host, Part::Full, a, limit);
    let Some(scaling) = host::on_device(&on_host, Part::Full, a, scale)? else { return Ok(None) };
    let (mut balanced, balance) = balance::balance(a)?;
    let (active, wanted) = (balance.active.clone(), [left.is_some(), right.is_some()]);
    let found = super::on_best_queue(active.len(), HOST_BELOW, |queue| {
        if queue.run::<T, _>(|kernels, _| Ok(kernels.has_fast_general_eigen()))? {
            match vendor::decompose(queue, &mut balanced, wanted) {
                Ok(None) | Err(Error::DeviceMemory(_) | Error::DeviceMemoryMidway(_)) => {}
                outcome => return outcome,
            }
        }
        by_schur_form(queue, balanced, active.clone(), wanted)
    })?;
    let Some(found) = found else { return Ok(None) };
    for (side, vectors, target) in
        [(Side::Left, found.left, left), (Side::Right, found.right, right)]
    {
        if let Some((mut vectors, target)) = vectors.zip(target) {
            packing::deliver(&balance, side, &found.values, &mut vectors, target);
        }
    }
    Ok(Some(found.values.into_iter().map(|value| unscaled::<T>(scaling, value)).collect()))
}

fn by_schur_form<T: Scalar>(
    queue: &Queue,
    mut a: Square<T>,
    active: Range<usize>,
    [wants_left, wants_right]: [bool; 2],
) -> Result<Option<Decomposition<T>>> {
    let n = a.order();
    let mut z = (wants_left || wants_right).then(|| Square::zeros(n)).transpose()?;
    hessenberg::reduce(queue, &mut a, active.clone(), z.as_mut())?;
    if !schur::decompose(&mut a, active, z.as_mut())? {
        return Ok(None);
    }
    let mut vectors = |side, is_wanted| {
        let z = z.as_mut().filter(|_| is_wanted);
        z.map(|z| vectors::from_schur_form(queue, side, &a, z)).transpose()
    };
    let (left, right) = (vectors(Side::Left, wants_left)?, vectors(Side::Right, wants_right)?);
    Ok(Some(Decomposition { values: blocks::eigenvalues(&a, 0..n), left, right }))
}

/// A pair's imaginary parts must not underflow to 0, for they say how its vector is packed.
fn unscaled<T: Scalar>(scaling: Scaling, value: c64) -> c64 {
    let mut unscaled = scaling.inverse().of(value);
    if !T::IS_COMPLEX && value.im != 0.0 {
        let least: f64 = (T::Real::min_positive_value() * T::Real::epsilon()).convert();
        unscaled.im = unscaled.im.abs().max(least).copysign(value.im);
    }
    unscaled
}
