//! Work on each entry of a matrix, on the host.

use super::Cpu;
use super::product::useful_threads;
use crate::backend::{Elements, Lane};
use crate::base::fork::Lock;
use crate::base::{Matrix, Op, Part, Result, Scalar, threads};
use num_traits::{Float, Zero};
use std::ops::Range;

/// The side of the tiles in which a transposed operand is read, to stay in the L1 cache.
const TILE: usize = 32;

/// Shares the columns of a matrix among threads, in strips that each thread takes as it gets free.
pub fn for_each_strip((rows, cols): (usize, usize), strip: &(dyn Fn(Range<usize>) + Sync)) {
    // An entry that comes from memory costs about as much as eight multiplications.
    let strips = match useful_threads((rows * cols).saturating_mul(8)) {
        1 => 1,
        threads => cols.div_ceil(TILE).min(4 * threads),
    };
    threads::for_each(strips, |index| strip(threads::part(cols, strips, index, TILE)));
}

/// Calls `visit(i, j)` once for each entry of `part`, on several threads.
pub fn for_each_entry(
    shape: (usize, usize),
    part: Part,
    in_tiles: bool,
    visit: impl Fn(usize, usize) + Sync,
) {
    let tile_rows = if in_tiles { TILE } else { shape.0.max(1) };
    for_each_strip(shape, &|cols| {
        for left in cols.clone().step_by(TILE) {
            for top in (0..shape.0).step_by(tile_rows) {
                for j in left..cols.end.min(left + TILE) {
                    let rows = part.rows(j, shape.0);
                    (rows.start.max(top)..rows.end.min(top + tile_rows)).for_each(|i| visit(i, j));
                }
            }
        }
    });
}

/// Sets each entry of `part` of `c` to `value(i, j)`.
pub fn assign<T: Scalar>(
    c: Matrix<T>,
    part: Part,
    in_tiles: bool,
    value: impl Fn(usize, usize) -> T + Sync,
) {
    // SAFETY: (i, j) is inside `c`, and is visited once.
    for_each_entry(c.shape(), part, in_tiles, move |i, j| unsafe { *c.at(i, j) = value(i, j) });
}

/// The larger of two sizes, or NaN if either is.
pub fn larger<R: Float>(a: R, b: R) -> R {
    if a >= b || a.is_nan() { a } else { b }
}

impl<T: Scalar> Elements<T> for Cpu {
    fn copy_part(&self, _: Lane, part: Part, a: Matrix<T>, b: Matrix<T>) -> Result<()> {
        // SAFETY: `a` has `b`'s shape.
        assign(b, part, false, move |i, j| unsafe { *a.at(i, j) });
        Ok(())
    }

    fn fill_part(
        &self,
        _: Lane,
        part: Part,
        off_diagonal: T,
        diagonal: T,
        a: Matrix<T>,
    ) -> Result<()> {
        assign(a, part, false, move |i, j| if i == j { diagonal } else { off_diagonal });
        Ok(())
    }

    fn scale_part(&self, _: Lane, part: Part, factor: T::Real, a: Matrix<T>) -> Result<()> {
        // SAFETY: (i, j) is inside `a`.
        assign(a, part, false, move |i, j| unsafe { *a.at(i, j) }.times(factor));
        Ok(())
    }

    fn transpose_part(
        &self,
        _: Lane,
        part: Part,
        op: Op,
        a: Matrix<T>,
        b: Matrix<T>,
    ) -> Result<()> {
        // SAFETY: `b` has the shape of `a` transposed.
        for_each_entry(a.shape(), part, true, move |i, j| unsafe {
            *b.at(j, i) = if op == Op::Adjoint { (*a.at(i, j)).conj() } else { *a.at(i, j) };
        });
        Ok(())
    }

    fn largest_part(&self, _: Lane, part: Part, a: Matrix<T>) -> Result<T::Real> {
        let largest = Lock::new(T::Real::zero());
        for_each_strip(a.shape(), &|cols| {
            let entries = cols.flat_map(|j| part.rows(j, a.rows()).map(move |i| a.at(i, j)));
            // SAFETY: the entries are inside `a`.
            let found =
                entries.map(|entry| unsafe { *entry }.largest_part()).fold(T::Real::zero(), larger);
            let mut largest = largest.lock();
            *largest = larger(*largest, found);
        });
        Ok(*largest.lock())
    }
}
