//! Matrix norms. Each waits for its result, and is NaN if an entry is.

use crate::backend::{Counted, Diagonal, Measure};
use crate::base::{HostMatrix, Matrix, Part, Result, Scalar, Uplo, Vector};
use crate::runtime::Queue;
use num_traits::{Float, One, Zero};

const EVERYTHING: Counted = (Part::Full, Diagonal::Whole);

#[derive(Clone, Copy, PartialEq)]
pub enum Norm {
    One,
    Infinity,
    Frobenius,
    /// The largest modulus.
    Largest,
}

pub fn general<T: Scalar>(queue: &Queue, norm: Norm, a: Matrix<T>) -> Result<T::Real> {
    if a.is_empty() {
        return Ok(T::Real::zero());
    }
    match norm {
        Norm::One => over_columns(queue, Measure::Largest, Measure::Sum, EVERYTHING, a),
        Norm::Infinity => largest_row_sum(queue, a),
        Norm::Frobenius => frobenius(queue, &[EVERYTHING], a),
        Norm::Largest => over_columns(queue, Measure::Largest, Measure::Largest, EVERYTHING, a),
    }
}

/// Of the Hermitian matrix that has this triangle.
pub fn hermitian<T: Scalar>(
    queue: &Queue,
    norm: Norm,
    uplo: Uplo,
    a: Matrix<T>,
) -> Result<T::Real> {
    if a.is_empty() {
        return Ok(T::Real::zero());
    }
    let (stored, mirrored) = ((uplo.into(), Diagonal::RealPart), (uplo.into(), Diagonal::Nothing));
    match norm {
        Norm::One | Norm::Infinity => {
            let workspace = queue.workspace::<T::Real>((a.order(), 2))?;
            let sums = workspace.matrix();
            queue.run(|kernels, lane| {
                kernels.measure_columns(lane, Measure::Sum, stored, a, sums.column(0))?;
                kernels.sum_rows(lane, mirrored, a, sums.column(1))
            })?;
            largest_row_sum(queue, sums)
        }
        Norm::Frobenius => frobenius(queue, &[stored, mirrored], a),
        Norm::Largest => over_columns(queue, Measure::Largest, Measure::Largest, stored, a),
    }
}

/// The largest modulus in each column of a matrix that is not empty.
pub fn largest_in_columns<T: Scalar>(queue: &Queue, a: Matrix<T>) -> Result<Vec<T::Real>> {
    measure_columns(queue, Measure::Largest, a)
}

fn measure_columns<T: Scalar>(
    queue: &Queue,
    measure: Measure<T::Real>,
    a: Matrix<T>,
) -> Result<Vec<T::Real>> {
    let results = queue.workspace::<T::Real>((a.cols(), 1))?;
    queue.run(|kernels, lane| {
        kernels.measure_columns(lane, measure, EVERYTHING, a, results.vector())
    })?;
    queue.download(results.matrix())
}

fn total<T: Scalar>(queue: &Queue, measure: Measure<T::Real>, x: Vector<T>) -> Result<T::Real> {
    Ok(measure_columns(queue, measure, x.as_column())?[0])
}

/// The `outer` measure of the columns' `inner` measures.
fn over_columns<T: Scalar>(
    queue: &Queue,
    outer: Measure<T::Real>,
    inner: Measure<T::Real>,
    counted: Counted,
    a: Matrix<T>,
) -> Result<T::Real> {
    let results = queue.workspace::<T::Real>((a.cols(), 1))?;
    queue
        .run(|kernels, lane| kernels.measure_columns(lane, inner, counted, a, results.vector()))?;
    total(queue, outer, results.vector())
}

fn largest_row_sum<T: Scalar>(queue: &Queue, a: Matrix<T>) -> Result<T::Real> {
    let sums = queue.workspace::<T::Real>((a.rows(), 1))?;
    queue.run(|kernels, lane| kernels.sum_rows(lane, EVERYTHING, a, sums.vector()))?;
    total(queue, Measure::Largest, sums.vector())
}

/// One pass, unless the squares leave the range. The first piece holds the largest entry.
fn frobenius<T: Scalar>(queue: &Queue, pieces: &[Counted], a: Matrix<T>) -> Result<T::Real> {
    let squares = |scale: T::Real| -> Result<T::Real> {
        pieces.iter().try_fold(T::Real::zero(), |sum, &piece| {
            Ok(sum + over_columns(queue, Measure::Sum, Measure::Squares(scale), piece, a)?)
        })
    };
    let (sum, tiny) = (squares(T::Real::one())?, T::Real::min_positive_value());
    // Above this bound, all that underflowed is less than one rounding error.
    if Float::is_finite(sum) && sum >= tiny * T::real((a.rows() * a.cols()) as f64) {
        return Ok(Float::sqrt(sum));
    }
    let largest = over_columns(queue, Measure::Largest, Measure::Largest, pieces[0], a)?;
    if largest.is_zero() || !Float::is_finite(largest) {
        return Ok(largest);
    }
    let unit = largest.max(tiny).min(Float::recip(tiny));
    Ok(Float::sqrt(squares(Float::recip(unit))?) * unit)
}

/// How many entries have a NaN, and how many others an infinity.
pub fn count_nan_inf<T: Scalar>(queue: &Queue, part: Part, a: Matrix<T>) -> Result<[usize; 2]> {
    queue.unless(a.is_empty(), |kernels, lane| kernels.count_nan_inf(lane, part, a))
}

pub fn count_nan_inf_on_host<T: Scalar>(part: Part, a: HostMatrix<T>) -> [usize; 2] {
    let cols = if a.is_empty() { 0 } else { a.cols() };
    let entries = (0..cols).flat_map(|j| part.rows(j, a.rows()).map(move |i| a.get(i, j)));
    let mut counts = [0, 0];
    entries.filter(|x| !x.is_finite()).for_each(|x| counts[usize::from(!x.is_nan())] += 1);
    counts
}
