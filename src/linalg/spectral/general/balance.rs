//! Permutes and scales a matrix so that its eigenvalues are less sensitive to rounding.

use super::numbers::{exponent_limit, wide};
use super::square::Square;
use crate::base::{HostMatrix, Result, Scalar};
use std::ops::Range;

/// Scaling stops when it would take less than this off a row's and a column's norms.
const LEAST_GAIN: f64 = 0.05;
/// Stopping early costs only accuracy that the input did not promise.
const MOST_SWEEPS: usize = 200;

/// Entry (i, j) of the balanced matrix is `a[order[i], order[j]] factors[j] / factors[i]`.
pub struct Balance {
    pub order: Vec<usize>,
    pub factors: Vec<f64>,
    /// Outside this block the balanced matrix is upper triangular.
    pub active: Range<usize>,
}

pub fn balance<T: Scalar>(a: HostMatrix<T>) -> Result<(Square<T>, Balance)> {
    let (order, active) = isolate_eigenvalues(a);
    let mut b = Square::from_fn(a.order(), |i, j| a.get(order[i], order[j]))?;
    let factors = equalize_norms(&mut b, active.clone());
    Ok((b, Balance { order, factors, active }))
}

/// Moves rows that are zero beside the diagonal to the end, and such columns to the start.
fn isolate_eigenvalues<T: Scalar>(a: HostMatrix<T>) -> (Vec<usize>, Range<usize>) {
    let n = a.order();
    let couples = |i: usize, j: usize| usize::from(i != j && !a.get(i, j).is_zero());
    let (mut in_row, mut in_column) = (vec![0; n], vec![0; n]);
    for (j, in_column) in in_column.iter_mut().enumerate() {
        for (i, in_row) in in_row.iter_mut().enumerate() {
            *in_row += couples(i, j);
            *in_column += couples(i, j);
        }
    }
    let (mut order, mut active): (Vec<_>, _) = ((0..n).collect(), 0..n);
    loop {
        let isolated = if let Some(at) = active.clone().rfind(|&at| in_row[order[at]] == 0) {
            order[at..active.end].rotate_left(1);
            active.end -= 1;
            order[active.end]
        } else if let Some(at) = active.clone().find(|&at| in_column[order[at]] == 0) {
            order[active.start..=at].rotate_right(1);
            active.start += 1;
            order[active.start - 1]
        } else {
            return (order, active);
        };
        for &other in &order[active.clone()] {
            in_row[other] -= couples(other, isolated);
            in_column[other] -= couples(isolated, other);
        }
    }
}

/// Osborne's iteration by powers of 2. The norms include the diagonal, as James, Langou and Lowery
/// advise: without it, balancing can ruin the eigenvectors' backward error.
fn equalize_norms<T: Scalar>(b: &mut Square<T>, active: Range<usize>) -> Vec<f64> {
    let mut factors = vec![1.0; b.order()];
    let limit = 2f64.powi(exponent_limit::<T>());
    for _ in 0..MOST_SWEEPS {
        let mut has_changed = false;
        // Walking along a row is slow, so only rows that looked unbalanced are measured again.
        for (k, squares) in active.clone().zip(squared_norms(b, active.clone())) {
            if step_towards_balance(squares) == 1.0 {
                continue;
            }
            let add = |(column, row), i| (column + square(b[(i, k)]), row + square(b[(k, i)]));
            let step = step_towards_balance(active.clone().fold((0.0, 0.0), add));
            let step = (factors[k] * step).clamp(1.0 / limit, limit) / factors[k];
            if step != 1.0 {
                for i in (0..b.order()).filter(|&i| i != k) {
                    b[(i, k)] = b[(i, k)].times(T::real(step));
                    b[(k, i)] = b[(k, i)].times(T::real(1.0 / step));
                }
                factors[k] *= step;
                has_changed = true;
            }
        }
        if !has_changed {
            break;
        }
    }
    factors
}

fn square<T: Scalar>(x: T) -> f64 {
    wide(x).norm_sqr()
}

/// Of each column and row of the active block.
fn squared_norms<T: Scalar>(b: &Square<T>, active: Range<usize>) -> Vec<(f64, f64)> {
    let mut norms = vec![(0.0, 0.0); active.len()];
    for (at, j) in active.clone().enumerate() {
        let mut column = 0.0;
        for ((_, row), &entry) in norms.iter_mut().zip(&b.column(j)[active.clone()]) {
            *row += square(entry);
            column += square(entry);
        }
        norms[at].0 = column;
    }
    norms
}

/// The power of 2 by which to multiply a column and divide its row, given their squared norms.
fn step_towards_balance((column, row): (f64, f64)) -> f64 {
    if column < 4.0 * row && row < 4.0 * column {
        return 1.0;
    }
    // A square may have underflowed, and its norm is then at most this.
    let [column, row] = [column, row].map(|it| it.max(f64::MIN_POSITIVE).sqrt());
    let step = 2f64.powi(((row.log2() - column.log2()) / 2.0).round() as i32);
    if column * step + row / step < (1.0 - LEAST_GAIN) * (column + row) { step } else { 1.0 }
}
