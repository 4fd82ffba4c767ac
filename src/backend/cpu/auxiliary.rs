//! LAPACK's auxiliary routines on the host.

use super::Cpu;
use super::elements::{assign, for_each_entry, for_each_strip, larger};
use super::operand::Operand;
use crate::backend::{Auxiliary, Counted, Diagonal, Lane, Measure, Strided, Tiles};
use crate::base::{Half, Matrix, Op, Part, Result, Scalar, Side, Uplo, Vector};
use num_traits::{Float, One, Zero};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// Sums run over this many terms at a time, which keeps the rounding errors of long ones small.
const TERMS: usize = 1024;

fn entry<X: Copy>(a: Matrix<X>, i: usize, j: usize) -> X {
    assert!(i < a.rows() && j < a.cols());
    // SAFETY: the entry is inside the view, and this back end's memory is the host's.
    unsafe { *a.at(i, j) }
}

fn element<X: Copy>(x: Vector<X>, i: usize) -> X {
    assert!(i < x.len());
    // SAFETY: as in `entry`.
    unsafe { *x.at(i) }
}

/// An entry of `a` with its rows taken in the order `rows`.
fn gathered<T: Scalar>(a: Matrix<T>, rows: Option<Vector<i32>>, i: usize, j: usize) -> T {
    let row = rows.map_or(i, |rows| element(rows, i) as usize);
    if row < a.rows() { entry(a, row, j) } else { T::from_real(T::Real::nan()) }
}

fn counted_entry<T: Scalar>(diagonal: Diagonal, a: Matrix<T>, i: usize, j: usize) -> T {
    match diagonal {
        Diagonal::RealPart if i == j => T::from_real(entry(a, i, j).re()),
        Diagonal::Nothing if i == j => T::zero(),
        _ => entry(a, i, j),
    }
}

/// Unlike `hypot`, it lets no infinity hide a NaN.
fn modulus<T: Scalar>(x: T) -> T::Real {
    if x.is_nan() { T::Real::nan() } else { x.abs() }
}

impl<T: Scalar> Auxiliary<T> for Cpu {
    fn fill_band(
        &self,
        _: Lane,
        (uplo, width): (Uplo, usize),
        off_diagonal: T,
        diagonal: T,
        a: Matrix<T>,
    ) -> Result<()> {
        let lower = Operand::of((if uplo == Uplo::Lower { Op::None } else { Op::Transpose }, a));
        for j in 0..lower.cols() {
            for i in j..lower.rows().min(j + width) {
                lower.set(i, j, if i == j { diagonal } else { off_diagonal });
            }
        }
        Ok(())
    }

    fn multiply_rows(
        &self,
        _: Lane,
        part: Part,
        factors: Vector<T::Real>,
        a: Matrix<T>,
    ) -> Result<()> {
        assign(a, part, false, move |i, j| entry(a, i, j).times(element(factors, i)));
        Ok(())
    }

    fn divide_lines(&self, _: Lane, side: Side, divisors: Vector<T>, a: Matrix<T>) -> Result<()> {
        assign(a, Part::Full, false, move |i, j| {
            entry(a, i, j).over(element(divisors, side.order((i, j))))
        });
        Ok(())
    }

    fn divide_by_pivot(
        &self,
        _: Lane,
        (uplo, pivot): (Uplo, Matrix<T>),
        w: Matrix<T>,
        a: Matrix<T>,
    ) -> Result<()> {
        let pivot = Operand::new(pivot);
        let below = if uplo == Uplo::Lower { pivot.get(1, 0) } else { pivot.get(0, 1).conj() };
        // Relative to the largest entry, so that the determinant cannot overflow.
        let (first, last) = (pivot.get(0, 0).over(below.conj()), pivot.get(1, 1).over(below));
        let factor = T::from_real(Float::recip((first * last).re() - T::Real::one())).over(below);
        let a = Operand::new(a);
        for i in 0..a.rows() {
            let (left, right) = (entry(w, i, 0), entry(w, i, 1));
            a.set(i, 0, factor.conj() * (last * left - right));
            a.set(i, 1, factor * (first * right - left));
        }
        Ok(())
    }

    fn copy_conjugated(&self, _: Lane, x: Vector<T>, y: Vector<T>) -> Result<()> {
        (0..x.len()).for_each(|i| Operand::column(y).set(i, 0, element(x, i).conj()));
        Ok(())
    }

    fn transpose_in_place(&self, _: Lane, op: Op, a: Matrix<T>) -> Result<()> {
        let (target, source) = (Operand::new(a), Operand::of((op, a)));
        for_each_entry(a.shape(), Part::Lower, true, |i, j| {
            let (below, above) = (source.get(i, j), source.get(j, i));
            target.set(i, j, below);
            target.set(j, i, above);
        });
        Ok(())
    }

    fn mirror_tiles(&self, _: Lane, uplo: Uplo, tiles: Tiles, a: Matrix<T>) -> Result<()> {
        for index in 0..tiles.count {
            let (top, left) = (index * tiles.step.0, index * tiles.step.1);
            let tile = a.block(top..top + tiles.order, left..left + tiles.order);
            assign(tile, uplo.flipped().into(), true, move |i, j| match i == j {
                true => T::from_real(entry(tile, i, i).re()),
                false => entry(tile, j, i).conj(),
            });
        }
        Ok(())
    }

    fn exchange_rows(
        &self,
        _: Lane,
        pairs: Vector<[i32; 2]>,
        columns: usize,
        a: Strided<T>,
        b: Strided<T>,
    ) -> Result<()> {
        let (left, right) = (Operand::column(a.entries), Operand::column(b.entries));
        for_each_strip((pairs.len(), columns), &|strip| {
            for [row, other] in (0..pairs.len()).map(|index| element(pairs, index)) {
                for j in strip.clone() {
                    let here = row as usize * a.down + j * a.across;
                    let there = other as usize * b.down + j * b.across;
                    let kept = left.get(here, 0);
                    left.set(here, 0, right.get(there, 0));
                    right.set(there, 0, kept);
                }
            }
        });
        Ok(())
    }

    fn measure_columns(
        &self,
        _: Lane,
        measure: Measure<T::Real>,
        (part, diagonal): Counted,
        a: Matrix<T>,
        results: Vector<T::Real>,
    ) -> Result<()> {
        let zero = T::Real::zero();
        let size = |x: T| match measure {
            Measure::Squares(scale) => (x.times(scale) * x.times(scale).conj()).re(),
            _ => modulus(x),
        };
        let join = |a, b| if matches!(measure, Measure::Largest) { larger(a, b) } else { a + b };
        for_each_strip(a.shape(), &|columns| {
            for j in columns {
                let rows = part.rows(j, a.rows());
                let runs = rows.clone().step_by(TERMS).map(|top| {
                    let run = top..rows.end.min(top + TERMS);
                    run.map(|i| size(counted_entry(diagonal, a, i, j))).fold(zero, join)
                });
                Operand::column(results).set(j, 0, runs.fold(zero, join));
            }
        });
        Ok(())
    }

    fn sum_rows(
        &self,
        _: Lane,
        (part, diagonal): Counted,
        a: Matrix<T>,
        sums: Vector<T::Real>,
    ) -> Result<()> {
        let sums = Operand::column(sums);
        for_each_strip((a.cols(), a.rows()), &|strip| {
            strip.clone().for_each(|i| sums.set(i, 0, T::Real::zero()));
            for left in (0..a.cols()).step_by(TERMS) {
                let mut run = vec![T::Real::zero(); strip.len()];
                for j in left..a.cols().min(left + TERMS) {
                    let rows = part.rows(j, a.rows());
                    for i in rows.start.max(strip.start)..rows.end.min(strip.end) {
                        run[i - strip.start] += modulus(counted_entry(diagonal, a, i, j));
                    }
                }
                strip.clone().zip(run).for_each(|(i, sum)| sums.set(i, 0, sums.get(i, 0) + sum));
            }
        });
        Ok(())
    }

    fn count_nan_inf(&self, _: Lane, part: Part, a: Matrix<T>) -> Result<[usize; 2]> {
        let counts = [0, 0].map(AtomicUsize::new);
        for_each_entry(a.shape(), part, false, |i, j| {
            if !entry(a, i, j).is_finite() {
                counts[usize::from(!entry(a, i, j).is_nan())].fetch_add(1, Relaxed);
            }
        });
        Ok(counts.map(AtomicUsize::into_inner))
    }

    fn narrow(
        &self,
        _: Lane,
        part: Part,
        rows: Option<Vector<i32>>,
        a: Matrix<T>,
        b: Matrix<T::Single>,
    ) -> Result<bool> {
        let (limit, overflowed) = (T::real(f32::MAX.into()), AtomicBool::new(false));
        assign(b, part, false, |i, j| {
            let x = gathered(a, rows, i, j);
            if Float::abs(x.re()) > limit || Float::abs(x.im()) > limit {
                overflowed.store(true, Relaxed);
            }
            x.convert()
        });
        Ok(overflowed.into_inner())
    }

    fn widen(
        &self,
        _: Lane,
        part: Part,
        rows: Option<Vector<i32>>,
        a: Matrix<T::Single>,
        b: Matrix<T>,
    ) -> Result<()> {
        assign(b, part, false, move |i, j| gathered(a, rows, i, j).convert());
        Ok(())
    }

    fn narrow_to_half(&self, _: Lane, a: Matrix<f32>, b: Matrix<Half>) -> Result<bool> {
        let overflowed = AtomicBool::new(false);
        for_each_entry(b.shape(), Part::Full, false, |i, j| {
            if entry(a, i, j).abs() > 65504.0 {
                overflowed.store(true, Relaxed);
            }
            // SAFETY: (i, j) is inside `b`, and is visited once.
            unsafe { *b.at(i, j) = Half::from_f32(entry(a, i, j)) };
        });
        Ok(overflowed.into_inner())
    }

    fn widen_from_half(&self, _: Lane, a: Matrix<Half>, b: Matrix<f32>) -> Result<()> {
        assign(b, Part::Full, false, move |i, j| entry(a, i, j).to_f32());
        Ok(())
    }
}
