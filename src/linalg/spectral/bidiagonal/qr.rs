//! The implicit QR iteration, with Demmel and Kahan's zero shift and their test for convergence.

use crate::backend::vectorized;
use crate::linalg::spectral::condensed::rotation::{Columns, Rotation};
use crate::linalg::spectral::condensed::{MOST_SWEEPS, NEGLIGIBLE};

/// A block whose smallest singular value may be below this part of its largest gets no shift.
const SHIFTLESS_BELOW: f64 = 1e-3;

/// Leaves the singular values in `d`, in no order, and multiplies `u` and `v` by their vectors.
/// `e` is as long as `d`: its last entry is in a further column, which `v` has unless it is 0, and
/// where the null vector ends up. False if it did not converge.
pub fn decompose(
    d: &mut [f64],
    e: &mut [f64],
    roundoff: f64,
    mut u: Columns,
    mut v: Columns,
) -> bool {
    let n = d.len();
    let mut outside = e[n - 1];
    for i in (0..n).rev() {
        if outside == 0.0 {
            break;
        }
        let rotation;
        (rotation, d[i]) = Rotation::onto_axis(d[i], outside);
        v.rotate(i, n, rotation);
        if i > 0 {
            (e[i - 1], outside) = rotation.of(e[i - 1], 0.0);
        }
    }
    let converged = iterate(d, &mut e[..n - 1], 4.0 * roundoff, u.part(0..n), v.part(0..n));
    for (j, value) in d.iter_mut().enumerate().filter(|(_, value)| value.is_sign_negative()) {
        *value = -*value;
        v.negate(j);
    }
    converged
}

fn iterate<'a>(
    d: &mut [f64],
    e: &mut [f64],
    tolerance: f64,
    mut u: Columns<'a>,
    mut v: Columns<'a>,
) -> bool {
    let mut end = d.len();
    // Sweeps must run from the large end. The reversed transpose is upper bidiagonal too.
    if d[0].abs() < d[end - 1].abs() {
        d.reverse();
        e.reverse();
        u.reverse();
        v.reverse();
        std::mem::swap(&mut u, &mut v);
    }
    for _ in 0..MOST_SWEEPS * end {
        while end > 1 && e[end - 2].abs() <= tolerance * d[end - 1].abs() + NEGLIGIBLE {
            end -= 1;
        }
        if end == 1 {
            return true;
        }
        let (d, e) = (&mut d[..end], &mut e[..end - 1]);
        match survey(d, e, tolerance) {
            Survey::SplitsBefore(row) => {
                let (u, v) = (u.part(row..end), v.part(row..end));
                if !iterate(&mut d[row..], &mut e[row..], tolerance, u, v) {
                    return false;
                }
                end = row;
            }
            Survey::IllConditioned => vectorized(
                #[inline(always)]
                || sweep_without_shift(d, e, &mut u, &mut v),
            ),
            Survey::WellConditioned => vectorized(
                #[inline(always)]
                || sweep(d, e, &mut u, &mut v),
            ),
        }
    }
    false
}

enum Survey {
    SplitsBefore(usize),
    IllConditioned,
    WellConditioned,
}

fn survey(d: &[f64], e: &[f64], tolerance: f64) -> Survey {
    // The 1-norm of each column of the inverse in turn; no division waits for another.
    let inverse = |d: f64| 1.0 / (d.abs() + NEGLIGIBLE * NEGLIGIBLE);
    let mut column = inverse(d[0]);
    let (mut inverse_norm, mut norm) = (column, d[0].abs());
    for (i, (e, &d)) in e.iter().zip(&d[1..]).enumerate() {
        let coupling = e.abs() * column;
        if coupling <= tolerance || e.abs() <= NEGLIGIBLE {
            return Survey::SplitsBefore(i + 1);
        }
        column = (1.0 + coupling) * inverse(d);
        inverse_norm = if column > inverse_norm { column } else { inverse_norm };
        norm = if d.abs() + e.abs() > norm { d.abs() + e.abs() } else { norm };
    }
    match norm * inverse_norm * SHIFTLESS_BELOW < d.len() as f64 {
        true => Survey::WellConditioned,
        false => Survey::IllConditioned,
    }
}

/// The smaller singular value of the triangle with this diagonal and corner.
#[inline(always)]
fn smaller_singular_value(first: f64, corner: f64, last: f64) -> f64 {
    let (first, last) = (first.abs(), last.abs());
    let length = |side: f64| (side * side + corner * corner).sqrt();
    2.0 * first * last / (length(first + last) + length(first - last))
}

#[inline(always)]
fn sweep(d: &mut [f64], e: &mut [f64], u: &mut Columns, v: &mut Columns) {
    let last = e.len();
    let shift = smaller_singular_value(d[last - 1], e[last - 1], d[last]);
    let mut pivot = (d[0].abs() - shift) * (d[0].signum() + shift / d[0]);
    let (mut bulge, mut diagonal, mut coupling) = (e[0], d[0], e[0]);
    for i in 0..last {
        let (right, length) = Rotation::onto_axis(pivot, bulge);
        if i > 0 {
            e[i - 1] = length;
        }
        (pivot, coupling) = right.of(diagonal, coupling);
        v.rotate(i, i + 1, right);
        let left;
        (left, d[i]) = Rotation::onto_axis(pivot, right.sin * d[i + 1]);
        (pivot, diagonal) = left.of(coupling, right.cos * d[i + 1]);
        if i + 1 < last {
            (bulge, coupling) = (left.sin * e[i + 1], left.cos * e[i + 1]);
        }
        u.rotate(i, i + 1, left);
    }
    (e[last - 1], d[last]) = (pivot, diagonal);
}

/// It subtracts nothing, so every entry keeps its digits; a zero on the diagonal moves to the end.
#[inline(always)]
fn sweep_without_shift(d: &mut [f64], e: &mut [f64], u: &mut Columns, v: &mut Columns) {
    let last = e.len();
    let (mut left, mut right) = (Rotation::NONE, Rotation::NONE);
    for i in 0..last {
        let length;
        (right, length) = Rotation::onto_axis(d[i] * right.cos, e[i]);
        if i > 0 {
            e[i - 1] = left.sin * length;
        }
        (left, d[i]) = Rotation::onto_axis(left.cos * length, d[i + 1] * right.sin);
        v.rotate(i, i + 1, right);
        u.rotate(i, i + 1, left);
    }
    let corner = d[last] * right.cos;
    (e[last - 1], d[last]) = (corner * left.sin, corner * left.cos);
}
