//! Scaling and rearranging a matrix; `backend::Auxiliary` says what each routine computes.

use super::elements;
pub use crate::backend::{Strided, Tiles};
use crate::base::{Matrix, Op, Part, Result, Scalar, Side, Uplo, Vector};
use crate::runtime::Queue;
use num_traits::{Float, Zero};

pub fn fill_band<T: Scalar>(
    queue: &Queue,
    (uplo, width): (Uplo, usize),
    off_diagonal: T,
    diagonal: T,
    a: Matrix<T>,
) -> Result<()> {
    let width = width.min(if uplo == Uplo::Lower { a.rows() } else { a.cols() });
    queue.unless(a.is_empty() || width == 0, |kernels, lane| {
        kernels.fill_band(lane, (uplo, width), off_diagonal, diagonal, a)
    })
}

/// `a *= to / from`, in steps if that quotient is out of range. `from` is not 0, and neither is NaN.
pub fn rescale<T: Scalar>(
    queue: &Queue,
    part: Part,
    mut from: T::Real,
    mut to: T::Real,
    a: Matrix<T>,
) -> Result<()> {
    let tiny = T::Real::min_positive_value();
    let is_ordinary = Float::is_finite(from) && Float::is_finite(to) && !to.is_zero();
    while is_ordinary && !Float::is_normal(to / from) {
        let is_growing = Float::abs(to) > Float::abs(from);
        elements::scale(queue, part, if is_growing { Float::recip(tiny) } else { tiny }, a)?;
        *(if is_growing { &mut from } else { &mut to }) /= tiny;
    }
    elements::scale(queue, part, to / from, a)
}

pub fn multiply_rows<T: Scalar>(
    queue: &Queue,
    part: Part,
    factors: Vector<T::Real>,
    a: Matrix<T>,
) -> Result<()> {
    assert!(a.is_empty() || factors.len() == a.rows());
    queue.unless(a.is_empty(), |kernels, lane| kernels.multiply_rows(lane, part, factors, a))
}

pub fn divide_lines<T: Scalar>(
    queue: &Queue,
    side: Side,
    divisors: Vector<T>,
    a: Matrix<T>,
) -> Result<()> {
    assert!(a.is_empty() || divisors.len() == side.order(a.shape()));
    queue.unless(a.is_empty(), |kernels, lane| kernels.divide_lines(lane, side, divisors, a))
}

/// `a` = the two columns `w` over their pivot, which is their first two rows if it is a lower
/// triangle and their last two if an upper.
pub fn divide_by_pivot<T: Scalar>(
    queue: &Queue,
    uplo: Uplo,
    w: Matrix<T>,
    a: Matrix<T>,
) -> Result<()> {
    assert!(w.shape() == (a.rows() + 2, 2) && a.cols() == 2);
    let (pivot, rest) = match uplo {
        Uplo::Lower => (w.block(..2, ..), w.block(2.., ..)),
        Uplo::Upper => (w.block(a.rows().., ..), w.block(..a.rows(), ..)),
    };
    queue
        .unless(a.is_empty(), |kernels, lane| kernels.divide_by_pivot(lane, (uplo, pivot), rest, a))
}

pub fn copy_conjugated<T: Scalar>(queue: &Queue, x: Vector<T>, y: Vector<T>) -> Result<()> {
    assert_eq!(x.len(), y.len());
    queue.unless(x.is_empty(), |kernels, lane| kernels.copy_conjugated(lane, x, y))
}

pub fn transpose_in_place<T: Scalar>(queue: &Queue, op: Op, a: Matrix<T>) -> Result<()> {
    queue.unless(a.order() == 0, |kernels, lane| kernels.transpose_in_place(lane, op, a))
}

/// The shape of the least matrix that holds the tiles.
pub fn extent(Tiles { order, count, step }: Tiles) -> (usize, usize) {
    count.checked_sub(1).map_or((0, 0), |last| (order + last * step.0, order + last * step.1))
}

pub fn mirror_tiles<T: Scalar>(
    queue: &Queue,
    uplo: Uplo,
    tiles: Tiles,
    a: Matrix<T>,
) -> Result<()> {
    let is_trivial = tiles.order == 0 || tiles.count == 0;
    assert!(is_trivial || extent(tiles) == a.shape());
    queue.unless(is_trivial, |kernels, lane| kernels.mirror_tiles(lane, uplo, tiles, a))
}

/// How many entries a strided matrix spans, if it has `columns` columns and at least these rows.
pub fn span(
    rows: impl Iterator<Item = i32>,
    columns: usize,
    (down, across): (usize, usize),
) -> usize {
    let last = rows.max().zip(columns.checked_sub(1));
    last.map_or(0, |(row, column)| row as usize * down + column * across + 1)
}

/// The rows of `pairs` count from 0.
pub fn exchange_rows<T: Scalar>(
    queue: &Queue,
    pairs: &[[i32; 2]],
    columns: usize,
    [a, b]: [Strided<T>; 2],
) -> Result<()> {
    if pairs.is_empty() || columns == 0 {
        return Ok(());
    }
    for (side, Strided { entries, down, across }) in [a, b].into_iter().enumerate() {
        let rows = pairs.iter().map(|pair| pair[side]);
        assert!(
            rows.clone().all(|row| row >= 0)
                && span(rows, columns, (down, across)) <= entries.len()
        );
    }
    let pairs = queue.upload(pairs)?;
    queue.run(|kernels, lane| kernels.exchange_rows(lane, pairs.vector(), columns, a, b))
}
