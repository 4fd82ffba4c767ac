//! The QR iteration with Wilkinson's shift: implicit for vectors, and free of roots for values alone.

use crate::backend::vectorized;
use crate::linalg::spectral::condensed::rotation::{Columns, Rotation};
use crate::linalg::spectral::condensed::{MOST_SWEEPS, NEGLIGIBLE};
use std::ops::Range;

/// A squared pivot below this is nothing beside the square of any entry that counts.
const ZERO_PIVOT: f64 =
    (1e-30 * NEGLIGIBLE * RootFree::UNIT) * (1e-30 * NEGLIGIBLE * RootFree::UNIT);

/// Leaves the eigenvalues in `d`, in no order. False if it did not converge.
pub fn values(d: &mut [f64], e: &mut [f64], roundoff: f64) -> bool {
    d.iter_mut().for_each(|d| *d *= RootFree::UNIT);
    e.iter_mut().for_each(|e| *e = (*e * RootFree::UNIT).powi(2));
    let converged = iterate(&mut RootFree, d, e, roundoff);
    d.iter_mut().for_each(|d| *d /= RootFree::UNIT);
    converged
}

/// The same, and multiplies `vectors` by the eigenvectors.
pub fn decompose(d: &mut [f64], e: &mut [f64], roundoff: f64, mut vectors: Columns) -> bool {
    vectorized(
        #[inline(always)]
        || iterate(&mut vectors, d, e, roundoff),
    )
}

trait Method {
    /// The size of the largest entries.
    const UNIT: f64;

    /// The square of the entry for which an element of `e` stands.
    fn square(e: f64) -> f64;
    /// The rows and columns of this block were put in the opposite order.
    fn reversed(&mut self, block: Range<usize>);
    /// One step on the unreduced block that begins in row `first`.
    fn sweep(&mut self, first: usize, d: &mut [f64], e: &mut [f64]);
}

#[inline(always)]
fn iterate<M: Method>(method: &mut M, d: &mut [f64], e: &mut [f64], roundoff: f64) -> bool {
    let (mut end, mut sweeps_left) = (d.len(), MOST_SWEEPS * d.len());
    let mut oriented_from = end;
    while end > 1 {
        let splits = |(d, &e): (&[f64], &f64)| {
            M::square(e)
                <= roundoff * roundoff * (d[0] * d[1]).abs() + (NEGLIGIBLE * M::UNIT).powi(2)
        };
        let start = d[..end].windows(2).zip(&e[..end - 1]).rposition(splits).map_or(0, |i| i + 1);
        if start > 0 {
            e[start - 1] = 0.0;
        }
        let (d, e) = (&mut d[start..end], &mut e[start..end - 1]);
        if e.is_empty() {
            end -= 1;
            continue;
        }
        // A graded block keeps its small eigenvalues if sweeps run from its large end.
        if end <= oriented_from && d[0].abs() < d[e.len()].abs() {
            d.reverse();
            e.reverse();
            method.reversed(start..end);
        }
        oriented_from = oriented_from.min(start);
        if sweeps_left == 0 {
            return false;
        }
        sweeps_left -= 1;
        method.sweep(start, d, e);
    }
    true
}

/// The eigenvalue of the last 2 x 2 block that is nearer to the last entry.
#[inline(always)]
fn wilkinson_shift(d: &[f64], last_e_squared: f64) -> f64 {
    let last = d[d.len() - 1];
    let half_gap = (d[d.len() - 2] - last) / 2.0;
    let radius = (half_gap * half_gap + last_e_squared).sqrt();
    last - last_e_squared / (half_gap + radius.copysign(half_gap))
}

impl Method for Columns<'_> {
    const UNIT: f64 = 1.0;

    #[inline(always)]
    fn square(e: f64) -> f64 {
        e * e
    }

    fn reversed(&mut self, block: Range<usize>) {
        self.part(block).reverse();
    }

    #[inline(always)]
    fn sweep(&mut self, first: usize, d: &mut [f64], e: &mut [f64]) {
        let last = e.len();
        let mut pivot = d[0] - wilkinson_shift(d, Self::square(e[last - 1]));
        // Not a rotation: it makes the first bulge and the first coupling both `e[0]`.
        let (mut rotation, mut moved) = (Rotation { cos: 1.0, sin: 1.0 }, 0.0);
        for i in 0..last {
            let (bulge, coupling) = (rotation.sin * e[i], rotation.cos * e[i]);
            let length;
            (rotation, length) = Rotation::onto_axis(pivot, bulge);
            if i > 0 {
                e[i - 1] = length;
            }
            let diagonal = d[i] - moved;
            let mixed = (d[i + 1] - diagonal) * rotation.sin + 2.0 * coupling * rotation.cos;
            moved = rotation.sin * mixed;
            d[i] = diagonal + moved;
            pivot = rotation.cos * mixed - coupling;
            self.rotate(first + i, first + i + 1, rotation);
        }
        d[last] -= moved;
        e[last - 1] = pivot;
    }
}

/// Pal, Walker and Kahan's form, in which `e`, the sines, cosines and pivots are all squares.
struct RootFree;

impl Method for RootFree {
    /// 2^300, which keeps products of three entries in range.
    const UNIT: f64 = f64::from_bits((1023 + 300) << 52);

    fn square(e: f64) -> f64 {
        e
    }

    fn reversed(&mut self, _: Range<usize>) {}

    fn sweep(&mut self, _: usize, d: &mut [f64], e: &mut [f64]) {
        let last = e.len();
        let shift = wilkinson_shift(d, e[last - 1]);
        let mut gamma = d[0] - shift;
        let (mut cos, mut sin, mut pivot) = (1.0, 0.0, gamma * gamma);
        for i in 0..last {
            // Neither division waits for the other, and nothing else is as slow.
            let (length, old_cos, old_gamma) = (pivot + e[i], cos, gamma);
            let (over_pivot, over_length) = (1.0 / pivot, 1.0 / length);
            if i > 0 {
                e[i - 1] = sin * length;
            }
            (cos, sin) = (pivot * over_length, e[i] * over_length);
            let numerator = pivot * (d[i + 1] - shift) - e[i] * old_gamma;
            gamma = numerator * over_length;
            d[i] = old_gamma + (d[i + 1] - gamma);
            pivot =
                if pivot > ZERO_PIVOT { gamma * (numerator * over_pivot) } else { old_cos * e[i] };
        }
        e[last - 1] = sin * pivot;
        d[last] = gamma + shift;
    }
}
