//! Reorders the blocks of a Schur form, by Bai and Demmel's direct method.

use super::Similarity;
use crate::base::Scalar;
use crate::linalg::spectral::general::blocks::block_before;
use crate::linalg::spectral::general::numbers::{tiny, ulp, wide};
use std::array::from_fn;
use std::ops::Range;

/// Up to four columns of up to four entries, padded with zeros.
type Small = [[f64; 4]; 4];

/// An exchange is refused if it would drop more than so many rounding errors.
const MOST_ULPS: f64 = 10.0;

impl<T: Scalar> Similarity<'_, T> {
    /// Moves a block up to row `first`, or as far as is stable, and returns its new place.
    pub(super) fn raise(&mut self, mut block: Range<usize>, first: usize) -> Range<usize> {
        while block.start > first {
            let above = block_before(self.h, first, block.start);
            let k = above.start;
            if T::IS_COMPLEX || block.end - k == 2 {
                let (upper, lower) = (self.h[(k, k)], self.h[(k + 1, k + 1)]);
                let vector = [self.h[(k, k + 1)], lower - upper].map(wide);
                self.triangularize(k, vector, [lower, upper]);
            } else if !self.exchange_real_blocks(k, above.len(), block.len()) {
                break;
            }
            block = k..k + block.len();
        }
        block
    }

    /// Of the orders `upper` and `lower`, from row `k` on. Returns whether it was done.
    fn exchange_real_blocks(&mut self, k: usize, upper: usize, lower: usize) -> bool {
        let order = upper + lower;
        let entry =
            |i, j| if i < order && j < order { wide(self.h[(k + i, k + j)]).re } else { 0.0 };
        let both: Small = from_fn(|j| from_fn(|i| entry(i, j)));
        let largest = both.as_flattened().iter().fold(tiny::<T>(), |most, it| it.abs().max(most));
        let both = both.map(|column| column.map(|it| it / largest));
        let Some(q) = exchanging_basis(&both, upper, lower, ulp::<T>()) else { return false };
        match order {
            3 => self.transform::<3>(k, from_fn(|j| from_fn(|i| q[j][i].convert()))),
            _ => self.transform::<4>(k, from_fn(|j| from_fn(|i| q[j][i].convert()))),
        }
        (k..k + lower).for_each(|j| self.h.column_mut(j)[k + lower..k + order].fill(T::zero()));
        true
    }
}

/// An orthogonal matrix whose first columns span the lower block's invariant subspace of `both`,
/// whose largest entry is 1.
fn exchanging_basis(both: &Small, upper: usize, lower: usize, ulp: f64) -> Option<Small> {
    let x = solve_sylvester(both, upper, lower, ulp);
    let mut q: Small = from_fn(|j| from_fn(|i| f64::from(i == j)));
    let mut span = [[0.0; 4]; 2];
    for j in 0..lower {
        (0..upper).for_each(|i| span[j][i] = -x[i + upper * j]);
        span[j][upper + j] = 1.0;
    }
    for j in 0..lower {
        for i in (j..upper + j).rev() {
            let (a, b) = (span[j][i], span[j][i + 1]);
            let norm = (a * a + b * b).sqrt();
            let (c, s) = (a / norm, b / norm);
            let turned = |a: f64, b: f64| (c * a + s * b, c * b - s * a);
            for column in &mut span {
                (column[i], column[i + 1]) = turned(column[i], column[i + 1]);
            }
            (0..4).for_each(|r| (q[i][r], q[i + 1][r]) = turned(q[i][r], q[i + 1][r]));
        }
    }
    let dot = |x: [f64; 4], y: [f64; 4]| (0..4).map(|i| x[i] * y[i]).sum::<f64>();
    let is_invariant = q[..lower].iter().all(|&kept| {
        let image = from_fn(|i| dot(both.map(|column| column[i]), kept));
        q[lower..].iter().all(|&other| dot(other, image).abs() <= MOST_ULPS * ulp)
    });
    is_invariant.then_some(q)
}

/// X, column after column, with A X - X B = C for `both` = [A C; 0 B]. Pivots are at least `floor`.
fn solve_sylvester(both: &Small, upper: usize, lower: usize, floor: f64) -> [f64; 4] {
    let count = upper * lower;
    let (mut rows, mut sides): (Small, _) = ([[0.0; 4]; 4], [0.0; 4]);
    for (equation, (row, side)) in rows.iter_mut().zip(&mut sides).enumerate().take(count) {
        let (i, j) = (equation % upper, equation / upper);
        (0..upper).for_each(|m| row[m + upper * j] += both[m][i]);
        (0..lower).for_each(|m| row[i + upper * m] -= both[upper + j][upper + m]);
        *side = both[upper + j][i];
    }
    let mut unknowns = [0, 1, 2, 3];
    for k in 0..count {
        let places = (k..count).flat_map(|i| (k..count).map(move |j| (i, j)));
        let size = |(i, j): (usize, usize)| rows[i][j].abs();
        let (i, j) = places.fold((k, k), |best, it| if size(it) > size(best) { it } else { best });
        rows.swap(k, i);
        sides.swap(k, i);
        rows.iter_mut().for_each(|row| row.swap(k, j));
        unknowns.swap(k, j);
        if rows[k][k].abs() < floor {
            rows[k][k] = floor;
        }
        for i in k + 1..count {
            let factor = rows[i][k] / rows[k][k];
            rows[i] = from_fn(|j| rows[i][j] - factor * rows[k][j]);
            sides[i] -= factor * sides[k];
        }
    }
    let mut x = [0.0; 4];
    for k in (0..count).rev() {
        let known: f64 = (k + 1..count).map(|j| rows[k][j] * x[unknowns[j]]).sum();
        x[unknowns[k]] = (sides[k] - known) / rows[k][k];
    }
    x
}
