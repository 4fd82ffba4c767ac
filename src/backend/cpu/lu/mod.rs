//! LU factorization on the CPU.

mod look_ahead;
pub(super) mod panel;

use super::Cpu;
use super::operand::Operand;
use super::product::useful_threads;
use crate::backend::{Lane, Lu, ZeroPivot};
use crate::base::{Matrix, Op, Result, Scalar, Side, Vector, settings, threads};

/// A swap misses the cache, so it takes as long as this many multiplications.
const WORK_PER_SWAP: usize = 32;

/// The matrix, turned so that what is done to it from `side` is done to its rows.
pub(super) fn turned<T: Scalar>(side: Side, a: Matrix<T>) -> Operand<T> {
    Operand::new(a).op(if side == Side::Left { Op::None } else { Op::Transpose })
}

impl<T: Scalar> Lu<T> for Cpu {
    fn interchange(
        &self,
        _: Lane,
        side: Side,
        pivots: &[i32],
        reversed: bool,
        a: Matrix<T>,
    ) -> Result<()> {
        let a = turned(side, a);
        let strips = useful_threads(pivots.len() * a.cols() * WORK_PER_SWAP);
        threads::for_each(strips, |strip| {
            let cols = threads::part(a.cols(), strips, strip, 8);
            panel::swap_rows(pivots, reversed, a.block(0..a.rows(), cols));
        });
        Ok(())
    }

    fn factor_narrow(
        &self,
        _: Lane,
        a: Matrix<T>,
        pivots: Option<&mut [i32]>,
    ) -> Result<ZeroPivot> {
        Ok(panel::factor(a, pivots))
    }

    fn fast_lu_width(&self, _: Lane, a: Matrix<T>, _: usize) -> Result<usize> {
        let is_worthwhile = a.cols() >= look_ahead::LEAST_COLUMNS && !settings::get().portable_only;
        Ok(if is_worthwhile { a.cols() } else { 0 })
    }

    fn factor_fast(
        &self,
        _: Lane,
        a: Matrix<T>,
        pivots: Option<&mut [i32]>,
        _: Vector<T>,
    ) -> Result<Option<ZeroPivot>> {
        Ok(Some(look_ahead::factor(a, pivots)))
    }

    fn butterfly(
        &self,
        _: Lane,
        side: Side,
        weights: Vector<T>,
        weigh_first: bool,
        a: Matrix<T>,
    ) -> Result<()> {
        let (lines, weights) = (turned(side, a), Operand::column(weights));
        let half = lines.rows() / 2;
        let mix = |i: usize, j: usize| {
            let (x, y) = (lines.get(i, j), lines.get(i + half, j));
            let (r, s) = (weights.get(i, 0), weights.get(i + half, 0));
            let (sum, difference) = match weigh_first {
                true => (r * x + s * y, r * x - s * y),
                false => (r * (x + y), s * (x - y)),
            };
            lines.set(i, j, sum);
            lines.set(i + half, j, difference);
        };
        // Both in the order of memory.
        match side {
            Side::Left => (0..lines.cols()).for_each(|j| (0..half).for_each(|i| mix(i, j))),
            Side::Right => (0..half).for_each(|i| (0..lines.cols()).for_each(|j| mix(i, j))),
        }
        Ok(())
    }
}
