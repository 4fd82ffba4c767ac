//! Products and solves with a triangular matrix, halved until nearly all the work is GEMM.

use super::operand::Operand;
use super::product::{for_each_tile, multiply, useful_threads};
use crate::base::{Diag, Op, Scalar, Side, Triangular, Uplo, threads};

const SMALLEST_HALF: usize = 8;
/// Right-hand sides that a thread needs to keep GEMM efficient.
const COLUMNS_PER_THREAD: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Multiply,
    Solve,
}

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
        let b = b.block(0..order, threads::part(cols, strips, strip, 8));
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
            return self.apply_small(b);
        }
        let middle = (order / 2).next_multiple_of(SMALLEST_HALF);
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

    fn apply_small(self, b: Operand<T>) {
        let order = b.rows();
        // Numbered so that the triangle is lower.
        let index = |at: usize| if self.is_lower { at } else { order - 1 - at };
        let mut a = [[T::zero(); SMALLEST_HALF]; SMALLEST_HALF];
        let has_diagonal = self.diag == Diag::NonUnit;
        for (i, row) in a.iter_mut().enumerate().take(order) {
            for (k, entry) in row.iter_mut().enumerate().take(i + usize::from(has_diagonal)) {
                *entry = self.entries.get(index(i), index(k));
            }
        }
        for j in 0..b.cols() {
            let mut x = [T::zero(); SMALLEST_HALF];
            for i in 0..order {
                let coupled = (0..i).fold(T::zero(), |sum, k| sum + a[i][k] * x[k]);
                x[i] = b.get(index(i), j);
                if self.action == Action::Solve {
                    x[i] =
                        if has_diagonal { (x[i] - coupled).over(a[i][i]) } else { x[i] - coupled };
                    b.set(index(i), j, x[i]);
                } else {
                    b.set(index(i), j, coupled + if has_diagonal { a[i][i] * x[i] } else { x[i] });
                }
            }
        }
    }
}
