//! The eigenvalues and vectors of a diagonal matrix plus one of rank one. The singular values of a
//! diagonal matrix under a full first row are the same problem in the squares.

use super::root::{Root, Sample, Search};
use super::{LANES, columns_per_task, largest_size, power_below, share};
use crate::backend::vectorized;
use crate::base::{RealScalar, Scalar};
use std::array::from_fn;

/// A root takes about this many times the work of a column of vectors.
const ROOT_COST: usize = 2;

#[derive(Clone, Copy)]
pub enum Form {
    /// `diag(d) + z zᵀ / divisor`.
    Eigenvalues { divisor: f64 },
    /// `diag(d)` with `z` in its first row, where `d` is 0.
    SingularValues,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Vectors {
    Left,
    /// Eigenvectors too.
    Right,
}

/// `value`, or its square, in a form in which differences lose no digits.
#[derive(Clone, Copy)]
struct Pole {
    value: f64,
    /// `value` for a square, and otherwise a half.
    cofactor: f64,
}

impl Pole {
    #[inline(always)]
    fn minus(self, other: Self) -> f64 {
        (self.value - other.value) * (self.cofactor + other.cofactor)
    }
}

/// Poles in the layout that vectorises.
struct Poles {
    values: Vec<f64>,
    cofactors: Vec<f64>,
}

impl Poles {
    #[inline(always)]
    fn at(&self, j: usize) -> Pole {
        Pole { value: self.values[j], cofactor: self.cofactors[j] }
    }

    #[inline(always)]
    fn starting_at(&self, first: usize) -> impl Iterator<Item = Pole> {
        let pairs = self.values[first..].iter().zip(&self.cofactors[first..]);
        pairs.map(|(&value, &cofactor)| Pole { value, cofactor })
    }
}

pub struct Solution {
    form: Form,
    unit: f64,
    poles: Poles,
    roots: Vec<Root>,
    /// The `z` for which the computed roots are exact.
    z: Vec<f64>,
}

impl Solution {
    /// Of the deflated problem in the places `kept`, along which `d` rises.
    pub fn new(form: Form, d: &[f64], z: &[f64], kept: &[usize], roundoff: f64) -> Self {
        let (mut values, mut z) = (picked(d, kept), picked(z, kept));
        let unit = power_below(largest_size(&values).max(largest_size(&z)));
        values.iter_mut().chain(&mut z).for_each(|x| *x *= 1.0 / unit);
        let (cofactors, factor) = match form {
            Form::Eigenvalues { divisor } => (vec![0.5; kept.len()], unit / divisor),
            Form::SingularValues => (values.clone(), 1.0),
        };
        let weights: Vec<_> = z.iter().map(|z| z * z * factor).collect();
        let (poles, mut roots) = (Poles { values, cofactors }, vec![Root::default(); kept.len()]);
        let step = columns_per_task(kept.len() * ROOT_COST);
        share(roots.chunks_mut(step).enumerate(), |(task, roots)| {
            vectorized(
                #[inline(always)]
                || find_roots(&poles, &weights, roundoff, task * step, roots),
            )
        });
        let step = columns_per_task(kept.len());
        share(z.chunks_mut(step).enumerate(), |(task, z)| {
            vectorized(
                #[inline(always)]
                || recompute(&poles, &roots, task * step, z),
            )
        });
        Self { form, unit, poles, roots, z }
    }

    /// The eigenvalues or singular values, ascending.
    pub fn values(&self) -> impl Iterator<Item = f64> {
        self.roots.iter().map(|root| {
            let nearest = self.poles.values[root.pole];
            self.unit
                * match self.form {
                    Form::Eigenvalues { .. } => nearest + root.offset,
                    Form::SingularValues => (nearest * nearest + root.offset).sqrt(),
                }
        })
    }

    /// Fills a packed square matrix with the vectors, their entries in the order `rows`.
    pub fn write_vectors<R: RealScalar>(&self, which: Vectors, rows: &[usize], target: &mut [R]) {
        let (order, step) = (rows.len(), columns_per_task(rows.len()));
        let [values, cofactors, mut numerators] =
            [&self.poles.values, &self.poles.cofactors, &self.z].map(|it| picked(it, rows));
        let first_row = rows.iter().position(|&row| row == 0 && which == Vectors::Left);
        if which == Vectors::Left {
            numerators.iter_mut().zip(&values).for_each(|(z, d)| *z *= d);
        }
        let poles = Poles { values, cofactors };
        share(target.chunks_mut(step * order).zip(self.roots.chunks(step)), |(columns, roots)| {
            let mut entries = vec![0.0; order.next_multiple_of(LANES)];
            vectorized(
                #[inline(always)]
                || {
                    for (column, root) in columns.chunks_mut(order).zip(roots) {
                        let origin = self.poles.at(root.pole);
                        let terms = poles.starting_at(0).zip(&numerators);
                        for (entry, (pole, z)) in entries.iter_mut().zip(terms) {
                            *entry = z / (pole.minus(origin) - root.offset);
                        }
                        first_row.into_iter().for_each(|row| entries[row] = -1.0);
                        normalize(&entries, column);
                    }
                },
            )
        });
    }
}

fn picked(entries: &[f64], places: &[usize]) -> Vec<f64> {
    places.iter().map(|&j| entries[j]).collect()
}

/// `entries` is padded with zeros to whole registers.
#[inline(always)]
fn normalize<R: RealScalar>(entries: &[f64], target: &mut [R]) {
    let mut sums = [0.0; LANES];
    for x in entries.as_chunks::<LANES>().0 {
        sums = from_fn(|lane| sums[lane] + x[lane] * x[lane]);
    }
    let factor = 1.0 / sums.iter().sum::<f64>().sqrt();
    target.iter_mut().zip(entries).for_each(|(target, x)| *target = (x * factor).convert());
}

/// Finds the roots from number `first` on. Each lane of a register serves one of them.
#[inline(always)]
fn find_roots(poles: &Poles, weights: &[f64], roundoff: f64, first: usize, roots: &mut [Root]) {
    let start = |i: usize| {
        let distance = |j: usize| poles.at(j).minus(poles.at(i));
        match i + 1 < weights.len() {
            true => Search::new(i, distance(i + 1), distance(i + 1) / 2.0),
            false => Search::new(i, distance(i.saturating_sub(1)), weights.iter().sum()),
        }
    };
    let mut open: Vec<_> = (first..first + roots.len()).map(start).collect();
    let mut samples = Vec::with_capacity(open.len() + LANES);
    while !open.is_empty() {
        samples.clear();
        for group in open.chunks(LANES) {
            let points = from_fn(|lane| group[lane.min(group.len() - 1)].root);
            samples.extend(sample(poles, weights, points));
        }
        let mut samples = samples.iter();
        open.retain_mut(|search| {
            let is_found = samples.next().is_some_and(|&it| search.advance(it, weights, roundoff));
            roots[search.index - first] = search.root;
            !is_found
        });
    }
}

#[inline(always)]
fn sample(poles: &Poles, weights: &[f64], points: [Root; LANES]) -> [Sample; LANES] {
    let origins = points.map(|point| poles.at(point.pole));
    let [mut below, mut above, mut slope_below, mut slope_above] = [[0.0; LANES]; 4];
    for (pole, weight) in poles.starting_at(0).zip(weights) {
        for lane in 0..LANES {
            let inverse = 1.0 / (pole.minus(origins[lane]) - points[lane].offset);
            let term = weight * inverse;
            let negative = if term < 0.0 { term } else { 0.0 };
            let positive = term - negative;
            below[lane] += negative;
            above[lane] += positive;
            slope_below[lane] += negative * inverse;
            slope_above[lane] += positive * inverse;
        }
    }
    // Whole registers, or the compiler would vectorise along the fields of a sample instead.
    let [below, above, slope_below, slope_above] =
        std::hint::black_box([below, above, slope_below, slope_above]);
    from_fn(|lane| Sample {
        value: 1.0 + below[lane] + above[lane],
        size: 1.0 - below[lane] + above[lane],
        slopes: [slope_below[lane], slope_above[lane]],
    })
}

/// Löwner's formula for the entries of `z` from number `first` on. Vectors that are made from this
/// `z` are orthogonal however close the roots are (Gu and Eisenstat).
#[inline(always)]
fn recompute(poles: &Poles, roots: &[Root], first: usize, z: &mut [f64]) {
    let mut squares = vec![1.0; z.len()];
    for (partner, root) in poles.starting_at(0).zip(roots) {
        let origin = poles.at(root.pole);
        for (square, pole) in squares.iter_mut().zip(poles.starting_at(first)) {
            let gap = pole.minus(partner);
            *square *= (pole.minus(origin) - root.offset) / if gap == 0.0 { -1.0 } else { gap };
        }
    }
    z.iter_mut().zip(squares).for_each(|(z, square)| *z = square.sqrt().copysign(*z));
}
