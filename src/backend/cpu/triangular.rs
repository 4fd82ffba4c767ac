//! Products and solves with a triangular matrix, halved until nearly all the work is GEMM.

use super::operand::Operand;
use super::product::{for_each_tile, multiply, useful_threads};
use super::vectorized::vectorized;
pub use crate::backend::batched::triangular::Action;
use crate::base::{Diag, Op, Scalar, Side, Triangular, Uplo, threads};
use num_traits::Float;

const SMALLEST_HALF: usize = 32;
const LANES: usize = 16;
/// A multiple of the register blocks of GEMM.
const HALF_UNIT: usize = 8;
/// Right-hand sides that a thread needs to keep GEMM efficient.
const COLUMNS_PER_THREAD: usize = 24;

/// A triangle that acts from the left.
#[derive(Clone, Copy)]
struct Factor<'a, T> {
    action: Action,
    is_lower: bool,
    diag: Diag,
    entries: Operand<'a, T>,
}

/// `b = alpha a b` or `alpha a⁻¹ b`, or the same from the right.
pub fn apply<T: Scalar>(action: Action, side: Side, alpha: T, a: Triangular<T>, b: Operand<T>) {
    let turn = if side == Side::Right { Op::Transpose } else { Op::None };
    let is_lower = (a.uplo == Uplo::Lower) ^ (a.op != Op::None) ^ (side == Side::Right);
    let factor =
        Factor { action, is_lower, diag: a.diag, entries: Operand::of((a.op, a.matrix)).op(turn) };
    let b = b.op(turn);
    let (order, cols) = (b.rows(), b.cols());
    let threads = useful_threads(order.saturating_mul(order).saturating_mul(cols) / 2);
    // With too few right-hand sides for all, the products share their own work out.
    let strips =
        if cols >= threads * COLUMNS_PER_THREAD || order <= 256 { threads.min(cols) } else { 1 };
    for_each_tile(strips, &|strip| {
        let b = b.block(0..order, threads::part(cols, strips, strip, LANES));
        if !alpha.is_one() {
            b.update(|entry| alpha * entry);
        }
        factor.apply(b);
    });
}

impl<T: Scalar> Factor<'_, T> {
    fn apply(self, b: Operand<T>) {
        let order = b.rows();
        if order <= SMALLEST_HALF {
            return vectorized(
                #[inline(always)]
                || self.apply_small(b),
            );
        }
        let middle = (order / 2).next_multiple_of(HALF_UNIT);
        // `first` depends on nothing else; `second` depends on it.
        let (first, second) =
            if self.is_lower { (0..middle, middle..order) } else { (middle..order, 0..middle) };
        let half = |range: &std::ops::Range<usize>| {
            Self { entries: self.entries.block(range.clone(), range.clone()), ..self }
                .apply(b.row_block(range.clone()));
        };
        let coupling = self.entries.block(second.clone(), first.clone());
        let couple = |sign: T| {
            multiply(
                sign,
                coupling,
                b.row_block(first.clone()),
                T::one(),
                b.row_block(second.clone()),
            )
        };
        if self.action == Action::Solve {
            half(&first);
            couple(-T::one());
            half(&second);
        } else {
            half(&second);
            couple(T::one());
            half(&first);
        }
    }

    /// Substitution on a few right-hand sides at a time, each in a lane of the vector registers.
    #[inline(always)]
    fn apply_small(self, b: Operand<T>) {
        let order = b.rows();
        // Turned so that the triangle is lower.
        let (entries, b) = match self.is_lower {
            true => (self.entries, b),
            false => {
                let turned = self.entries.upside_down().op(Op::Transpose);
                (turned.upside_down().op(Op::Transpose), b.upside_down())
            }
        };
        let mut a = [[T::zero(); SMALLEST_HALF]; SMALLEST_HALF];
        let has_diagonal = self.diag == Diag::NonUnit;
        for (i, row) in a.iter_mut().enumerate().take(order) {
            for (k, entry) in row.iter_mut().enumerate().take(i + usize::from(has_diagonal)) {
                *entry = entries.get(i, k);
            }
        }
        let mut x = [[T::zero(); LANES]; SMALLEST_HALF];
        let x = &mut x[..order];
        for first in (0..b.cols()).step_by(LANES) {
            let b = b.block(0..order, first..b.cols().min(first + LANES));
            // SAFETY: the place is inside `b`.
            pair_up(b, x, |place, lane| *lane = unsafe { *place });
            for step in 0..order {
                // A product needs the rows above as they were, and a solve as they have become.
                let i = if self.action == Action::Solve { step } else { order - 1 - step };
                let mut coupled = [T::zero(); LANES];
                for (&factor, above) in a[i].iter().zip(&x[..i]) {
                    (0..LANES).for_each(|lane| coupled[lane] += factor * above[lane]);
                }
                self.finish_row(&mut x[i], coupled, a[i][i]);
            }
            // SAFETY: the place is inside `b`.
            pair_up(b, x, |place, lane| unsafe { *place = *lane });
        }
    }

    #[inline(always)]
    fn finish_row(self, row: &mut [T; LANES], coupled: [T; LANES], diagonal: T) {
        let pairs = row.iter_mut().zip(coupled);
        match (self.action, self.diag) {
            (Action::Multiply, Diag::Unit) => pairs.for_each(|(x, sum)| *x += sum),
            (Action::Multiply, _) => pairs.for_each(|(x, sum)| *x = diagonal * *x + sum),
            (Action::Solve, Diag::Unit) => pairs.for_each(|(x, sum)| *x -= sum),
            (Action::Solve, _) => match safe_complex_inverse(diagonal) {
                Some(inverse) => pairs.for_each(|(x, sum)| *x = (*x - sum) * inverse),
                None => pairs.for_each(|(x, sum)| *x = (*x - sum).over(diagonal)),
            },
        }
    }
}

/// A complex division is slow, but an inverse may leave the range where the quotient does not.
#[inline(always)]
fn safe_complex_inverse<T: Scalar>(divisor: T) -> Option<T> {
    let size = divisor.largest_part();
    (T::IS_COMPLEX && Float::is_normal(size * size)).then(|| T::one().over(divisor))
}

/// Visits each entry of `b` together with its lane, in the order of `b`'s memory.
#[inline(always)]
fn pair_up<T: Scalar>(b: Operand<T>, x: &mut [[T; LANES]], visit: impl Fn(*mut T, &mut T)) {
    if b.0.col_stride == 1 && b.cols() == LANES {
        for (i, row) in x.iter_mut().enumerate() {
            let first = b.at(i, 0);
            row.iter_mut().enumerate().for_each(|(j, lane)| visit(first.wrapping_add(j), lane));
        }
    } else {
        for j in 0..b.cols().min(LANES) {
            x.iter_mut().enumerate().for_each(|(i, row)| visit(b.at(i, j), &mut row[j]));
        }
    }
}
