//! Singular values alone, each to high relative accuracy, by Fernando and Parlett's dqds.
//!
//! A sweep waits for one division after another. In that time it also sums the traces of the
//! inverse and of its square, whose Laguerre bound is a safe shift that converges cubically.

use crate::linalg::spectral::condensed::{MOST_SWEEPS, NEGLIGIBLE};

const NEGLIGIBLE_SQUARE: f64 = NEGLIGIBLE * NEGLIGIBLE;
/// What each row may add to the relative error of a bound.
const MARGIN: f64 = 4.0 * f64::EPSILON;

#[derive(Clone, Copy)]
struct Row {
    /// The square of the diagonal entry.
    q: f64,
    /// The square of the entry beside it. The last row of a block keeps one after a deflation.
    e: f64,
    /// Of the inverse of BᵀB and of its square, for the block as far as this row.
    traces: [f64; 2],
}

/// Rows from `start` to the next block, whose eigenvalues have been lowered by `shift`.
#[derive(Clone, Copy)]
struct Block {
    start: usize,
    shift: f64,
    /// What rounding took from `shift`.
    shift_error: f64,
}

/// Leaves the singular values in `d`, in no order. `e` is as long as `d`, and ends with a zero.
/// False if it did not converge.
pub fn values(d: &mut [f64], e: &mut [f64], roundoff: f64) -> bool {
    let n = d.len();
    if d[0].abs() < d[n - 1].abs() {
        d.reverse();
        e[..n - 1].reverse();
    }
    let row = |(d, e): (&f64, &f64)| Row { q: d * d, e: e * e, traces: [f64::INFINITY; 2] };
    let mut rows: Vec<_> = d.iter().zip(&*e).map(row).collect();
    let (mut swept, mut splits) = (rows.clone(), Vec::new());
    let mut blocks = vec![Block { start: 0, shift: 0.0, shift_error: 0.0 }];
    let (mut end, mut sweeps_left) = (n, MOST_SWEEPS * n);
    while let Some(mut block) = blocks.pop() {
        let start = block.start;
        let mut bound = 0.0;
        while let Some((last, before)) = rows[start..end].split_last() {
            let next_bound = lower_bound(before);
            if let Some(above) = before.last()
                && !has_converged(above, last, next_bound, block.shift, roundoff)
            {
                let margin = 1.0 + MARGIN * (end - start) as f64;
                let best =
                    lower_bound(&rows[start..end]).max(bordered_bound(above, last, next_bound));
                bound = best / margin;
                break;
            }
            end -= 1;
            d[end] = (block.shift + (block.shift_error + last.q + last.e)).sqrt();
        }
        if start == end {
            continue;
        }
        if sweeps_left == 0 {
            return false;
        }
        sweeps_left -= 1;
        let (rows, swept) = (&mut rows[start..end], &mut swept[start..end]);
        // Only rounding can make the bound too high, and no shift at all cannot fail.
        let succeeds = |&shift: &f64| match shift <= roundoff * block.shift + NEGLIGIBLE_SQUARE {
            true => sweep::<true>(rows, swept, &mut splits, shift, block.shift, roundoff),
            false => sweep::<false>(rows, swept, &mut splits, shift, block.shift, roundoff),
        };
        let Some(shift) = [bound, bound / 2.0, 0.0].into_iter().find(succeeds) else {
            return false;
        };
        rows.copy_from_slice(swept);
        let total = block.shift + shift;
        block.shift_error += block.shift.min(shift) - (total - block.shift.max(shift));
        block.shift = total;
        blocks.push(block);
        blocks.extend(splits.iter().map(|split| Block { start: start + split, ..block }));
    }
    true
}

/// Laguerre's bound on the smallest eigenvalue of the rows with which a block begins.
fn lower_bound(rows: &[Row]) -> f64 {
    let Some(&Row { traces: [trace, square_trace], .. }) = rows.last() else { return 0.0 };
    let count = rows.len() as f64;
    // Where the second trace overflowed, 1 gives Newton's bound. `min` and `max` drop a NaN.
    let dominance = (square_trace / trace / trace * (1.0 + MARGIN * count)).min(1.0);
    let spread = ((count - 1.0) * (count * dominance - 1.0).max(0.0)).sqrt();
    (count / (trace * (1.0 + spread))).max(0.0)
}

/// A bound on the smallest eigenvalue, given one for all rows but the last. It is the closer one
/// once the last row has begun to converge.
fn bordered_bound(above: &Row, last: &Row, bound: f64) -> f64 {
    let (q, e) = (last.q / bound, above.e / bound);
    2.0 * last.q * (1.0 - e) / (1.0 + q + ((1.0 - q).powi(2) + 4.0 * e * q).sqrt())
}

/// Whether the last row of B Bᵀ holds an eigenvalue, given a bound below those of the other rows.
fn has_converged(above: &Row, last: &Row, bound: f64, shift: f64, roundoff: f64) -> bool {
    let diagonal = last.q + last.e;
    let allowed = roundoff * (shift + diagonal) + NEGLIGIBLE_SQUARE;
    diagonal <= allowed || above.e * (last.q / allowed) <= (bound - diagonal).max(roundoff * shift)
}

/// Lowers the eigenvalues by `shift`, or gives false if one is below it. `splits` gets the rows in
/// which new blocks begin. With `FLUSHES`, pivots that are nothing beside the `earlier` shifts
/// become zero, which brings a converged value from anywhere to the last row.
fn sweep<const FLUSHES: bool>(
    rows: &[Row],
    swept: &mut [Row],
    splits: &mut Vec<usize>,
    shift: f64,
    earlier: f64,
    roundoff: f64,
) -> bool {
    let nothing = roundoff * earlier + NEGLIGIBLE_SQUARE;
    let mut inverse = Inverse::default();
    let mut pivot = rows[0].q - shift;
    splits.clear();
    for (i, (row, swept)) in rows.iter().zip(swept).enumerate() {
        if FLUSHES && pivot < nothing {
            pivot = 0.0;
        } else if pivot < 0.0 {
            return false;
        }
        let q = pivot + row.e;
        let Some(next) = rows.get(i + 1) else {
            *swept = inverse.extend(q, 0.0);
            break;
        };
        if row.e <= roundoff * roundoff * (pivot + earlier) + NEGLIGIBLE_SQUARE {
            *swept = inverse.extend(q, 0.0);
            (inverse, pivot) = (Inverse::default(), next.q - shift);
            splits.push(i + 1);
        } else {
            let ratio = next.q / q;
            pivot = pivot * ratio - shift;
            *swept = inverse.extend(q, row.e * ratio);
        }
    }
    true
}

/// What the traces need of the inverse of a growing bidiagonal matrix.
#[derive(Default)]
struct Inverse {
    /// The last row's `e`.
    e: f64,
    /// The squared norm of the last column.
    norm: f64,
    /// The sum of the squared products of the last column with the others.
    products: f64,
    traces: [f64; 2],
}

impl Inverse {
    #[inline(always)]
    fn extend(&mut self, q: f64, e: f64) -> Row {
        let reciprocal = 1.0 / q;
        let ratio = self.e * reciprocal;
        self.products = ratio * (self.products + self.norm * self.norm);
        self.norm = reciprocal + ratio * self.norm;
        self.traces[0] += self.norm;
        self.traces[1] += self.norm * self.norm + 2.0 * self.products;
        self.e = e;
        Row { q, e, traces: self.traces }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Residuals cannot see an error in a small value, but the determinant does.
    #[test]
    fn small_values_keep_their_digits() {
        let mut state = 1u64;
        let mut size = |decades: f64| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            10f64.powf(-decades * (state >> 11) as f64 / (1u64 << 53) as f64)
        };
        for (n, decades) in [(2, 30.0), (5, 10.0), (30, 2.0), (100, 0.5)].repeat(20) {
            let [given, mut e] = [(); 2].map(|()| Vec::from_iter((0..n).map(|_| size(decades))));
            let mut d = given.clone();
            e[n - 1] = 0.0;
            assert!(values(&mut d, &mut e, f64::EPSILON / 2.0));
            let ratio: f64 = d.iter().zip(&given).map(|(value, entry)| value / entry).product();
            assert!((ratio - 1.0).abs() < 10.0 * n as f64 * f64::EPSILON, "{n}: {ratio}");
        }
    }
}
