//! The QR factorization on the host: one thread factors the next panel while the others update.

use super::reflector;
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::product::{for_each_tile, multiply, useful_threads};
use crate::base::{Matrix, Op, Scalar, Vector, threads};

pub const PANEL: usize = 48;
/// Columns that are factored without GEMM.
const LEAF: usize = 8;
/// A strip is read twice, so it should stay in the cache; but each strip packs the panel anew.
const STRIP_COLUMNS: std::ops::RangeInclusive<usize> = 32..=128;

/// The product of a panel's reflectors, as I - V T Vᴴ.
pub struct Update<'a, T> {
    /// V's top square with its ones and zeros, and T, side by side.
    squares: Vec<T>,
    below: Matrix<'a, T>,
}

impl<'a, T: Scalar> Update<'a, T> {
    pub fn new(panel: Matrix<'a, T>, tau: Vector<T>) -> Self {
        let (count, stored, tau) = (panel.cols(), Operand::new(panel), Operand::column(tau));
        let [mut squares, mut gram] = [2, 1].map(|it| vec![T::zero(); it * count * count]);
        let (top, t) = squares.split_at_mut(count * count);
        for (j, column) in top.chunks_mut(count).enumerate() {
            column[j] = T::one();
            (j + 1..count).for_each(|i| column[i] = stored.get(i, j));
        }
        let below = panel.block(count.., ..);
        for v in [Operand::packed(top, (count, count)), Operand::new(below)] {
            let gram = Operand::packed(&mut gram, (count, count));
            add_product(T::one(), v.op(Op::Adjoint), v, gram);
        }
        for j in 0..count {
            let (earlier, column) = t.split_at_mut(j * count);
            column[j] = tau.get(j, 0);
            for (k, earlier) in earlier.chunks(count).enumerate() {
                let weight = column[j] * gram[k + j * count];
                column.iter_mut().zip(&earlier[..=k]).for_each(|(sum, &t)| *sum -= weight * t);
            }
        }
        Self { squares, below }
    }

    /// `c = op(product) c`.
    pub fn apply(&self, op: Op, c: Matrix<T>) {
        let (count, cols) = (self.below.cols(), c.cols());
        let [top, t] = [0, 1].map(|index| {
            let first = self.squares[index * count * count..].as_ptr().cast_mut();
            // SAFETY: the vector holds both squares, which are only read.
            Operand::new(unsafe { Matrix::new(first, (count, count), count) })
        });
        let mut products = [0; 2].map(|_| vec![T::zero(); count * cols]);
        let [inner, weighted] = products.each_mut().map(|it| Operand::packed(it, (count, cols)));
        let pieces =
            [(top, c.block(..count, ..)), (Operand::new(self.below), c.block(count.., ..))];
        for (v, c) in pieces {
            add_product(T::one(), v.op(Op::Adjoint), Operand::new(c), inner);
        }
        add_product(T::one(), t.op(op), inner, weighted);
        for (v, c) in pieces {
            add_product(-T::one(), v, weighted, Operand::new(c));
        }
    }
}

fn add_product<T: Scalar>(alpha: T, a: Operand<T>, b: Operand<T>, c: Operand<T>) {
    if a.rows() > 0 && a.cols() > 0 && b.cols() > 0 {
        multiply(alpha, a, b, T::one(), c);
    }
}

pub fn factor<T: Scalar>(a: Matrix<T>, tau: Vector<T>) {
    let panel_at = |start: usize| start..tau.len().min(start + PANEL);
    let prepare = |start: usize| {
        let cols = panel_at(start);
        let (panel, tau) = (a.block(start.., cols.clone()), tau.segment(cols.clone()));
        factor_panel(panel, tau);
        (!cols.is_empty() && cols.end < a.cols()).then(|| Update::new(panel, tau))
    };
    let (mut start, mut pending) = (0, prepare(0));
    while let Some(update) = pending {
        let next = panel_at(panel_at(start).end);
        let rest = a.block(start.., next.end..);
        let threads = useful_threads((rest.rows() * rest.cols()).saturating_mul(2 * PANEL));
        let width =
            (rest.cols() / (2 * threads)).clamp(*STRIP_COLUMNS.start(), *STRIP_COLUMNS.end());
        let strips = rest.cols().div_ceil(width);
        let prepared = std::sync::OnceLock::new();
        let task = |index: usize| match index.checked_sub(1) {
            Some(strip) => update
                .apply(Op::Adjoint, rest.block(.., threads::part(rest.cols(), strips, strip, 8))),
            None => {
                update.apply(Op::Adjoint, a.block(start.., next.clone()));
                _ = prepared.set(prepare(next.start));
            }
        };
        if threads > 1 {
            for_each_tile(strips + 1, &task)
        } else {
            (0..=strips).for_each(task)
        }
        (start, pending) = (next.start, prepared.into_inner().flatten());
    }
}

/// `a` has no more columns than rows.
pub fn factor_panel<T: Scalar>(a: Matrix<T>, tau: Vector<T>) {
    if a.cols() <= LEAF {
        return factor_unblocked(a, tau);
    }
    let middle = (a.cols() / 2).next_multiple_of(LEAF);
    let (left, left_tau) = (a.block(.., ..middle), tau.segment(..middle));
    factor_panel(left, left_tau);
    Update::new(left, left_tau).apply(Op::Adjoint, a.block(.., middle..));
    factor_panel(a.block(middle.., middle..), tau.segment(middle..));
}

pub fn factor_unblocked<T: Scalar>(a: Matrix<T>, tau: Vector<T>) {
    for j in 0..tau.len() {
        // SAFETY: the entries are inside `a`, and each column is taken once in this step.
        let from_row_j = |k| unsafe { std::slice::from_raw_parts_mut(a.at(j, k), a.rows() - j) };
        let (alpha, v) = from_row_j(j).split_at_mut(1);
        let factor = reflector::make(&mut alpha[0], v);
        Operand::column(tau).set(j, 0, factor);
        (j + 1..a.cols()).for_each(|k| reflector::reflect(factor, v, from_row_j(k)));
    }
}
