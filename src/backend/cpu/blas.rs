//! BLAS on the host.

use super::Cpu;
use super::product::{Operand, multiply, useful_threads};
use crate::backend::{Blas, Lane};
use crate::base::{Matrix, Op, Result, Scalar, Vector, threads};
use std::ops::Range;

/// The side of the tiles in which a transposed operand is read, to stay in the L1 cache.
const TILE: usize = 32;

impl<T: Scalar> Blas<T> for Cpu {
    fn dot(&self, _: Lane, x: Vector<T>, y: Vector<T>) -> Result<T> {
        // SAFETY: the indices are inside both views.
        Ok(pairwise_sum(0..x.len(), &|i| unsafe { *x.at(i) * *y.at(i) }))
    }

    fn gemv(
        &self,
        _: Lane,
        op: Op,
        alpha: T,
        a: Matrix<T>,
        x: Vector<T>,
        beta: T,
        y: Vector<T>,
    ) -> Result<()> {
        // SAFETY: the views are alive.
        unsafe {
            multiply(alpha, Operand::new((op, a)), Operand::column(x), beta, Operand::column(y))
        };
        Ok(())
    }

    fn gemm(
        &self,
        _: Lane,
        alpha: T,
        a: (Op, Matrix<T>),
        b: (Op, Matrix<T>),
        beta: T,
        c: Matrix<T>,
    ) -> Result<()> {
        // SAFETY: the views are alive.
        unsafe {
            multiply(alpha, Operand::new(a), Operand::new(b), beta, Operand::new((Op::None, c)))
        };
        Ok(())
    }

    fn geam(
        &self,
        _: Lane,
        alpha: T,
        a: (Op, Matrix<T>),
        beta: T,
        b: (Op, Matrix<T>),
        c: Matrix<T>,
    ) -> Result<()> {
        let transposed = a.0 != Op::None || b.0 != Op::None;
        let (a, b) = (Operand::new(a), Operand::new(b));
        // SAFETY: the operands have c's shape, and the views are alive.
        unsafe {
            match (alpha.is_zero(), beta.is_zero()) {
                (true, true) => assign(c, transposed, |_, _| T::zero()),
                (false, true) => assign(c, transposed, |i, j| alpha * a.get(i, j)),
                (true, false) => assign(c, transposed, |i, j| beta * b.get(i, j)),
                (false, false) => {
                    assign(c, transposed, |i, j| alpha * a.get(i, j) + beta * b.get(i, j))
                }
            }
        }
        Ok(())
    }
}

/// Sets each entry of `c` to `value(i, j)`.
fn assign<T: Scalar>(c: Matrix<T>, in_tiles: bool, value: impl Fn(usize, usize) -> T + Sync) {
    let (m, n) = c.shape();
    let tile_rows = if in_tiles { TILE } else { m };
    // An entry that comes from memory costs about as much as eight multiplications.
    let parts = useful_threads((m * n).saturating_mul(8)).min(n.div_ceil(TILE));
    threads::for_each(parts, |part| {
        let cols = threads::part(n, parts, part, TILE);
        for left in cols.clone().step_by(TILE) {
            for top in (0..m).step_by(tile_rows) {
                let tile = c.block(top..m.min(top + tile_rows), left..cols.end.min(left + TILE));
                for j in 0..tile.cols() {
                    for i in 0..tile.rows() {
                        // SAFETY: (i, j) is inside the tile, which is this thread's alone.
                        unsafe { *tile.at(i, j) = value(top + i, left + j) };
                    }
                }
            }
        }
    });
}

/// A running sum in single precision stops growing after 2^24 like terms; this one does not.
fn pairwise_sum<T: Scalar>(range: Range<usize>, term: &impl Fn(usize) -> T) -> T {
    const LANES: usize = 8;
    if range.len() > 64 * LANES {
        let middle = range.start + range.len() / 2;
        return pairwise_sum(range.start..middle, term) + pairwise_sum(middle..range.end, term);
    }
    let mut sums = [T::zero(); LANES];
    let tail = range.end - range.len() % LANES;
    for first in (range.start..tail).step_by(LANES) {
        sums.iter_mut().enumerate().for_each(|(lane, sum)| *sum += term(first + lane));
    }
    (tail..range.end).map(term).chain(sums).fold(T::zero(), |total, sum| total + sum)
}
