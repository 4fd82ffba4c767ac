//! Symmetric indefinite factorization on the host.

use super::Cpu;
use super::elements::for_each_strip;
use super::operand::Operand;
use super::product::multiply;
use super::symmetric;
use crate::backend::indefinite::{PANEL_BLOCKS, Pivot, Role, stored};
use crate::backend::{Indefinite, Lane};
use crate::base::{Matrix, Op, Result, Scalar, Symmetric, Uplo, Vector};
use num_traits::{Float, One, Zero};

/// (1 + √17) / 8, which minimises the bound on the growth of the entries.
const THRESHOLD: f64 = 0.640_388_203_202_207_6;

/// The matrix with its rows in the order of elimination.
fn by_rows<T: Scalar>(uplo: Uplo, mut a: Operand<T>) -> Operand<T> {
    if uplo == Uplo::Upper {
        a.0.first = a.at(a.rows() - 1, 0);
        a.0.row_stride = -a.0.row_stride;
    }
    a
}

/// The same for its columns too.
fn by_both<T: Scalar>(uplo: Uplo, a: Matrix<T>) -> Operand<T> {
    by_rows(uplo, by_rows(uplo, Operand::new(a)).op(Op::Transpose)).op(Op::Transpose)
}

fn on_host(pivots: Vector<'_, Pivot>) -> &[Pivot] {
    assert_eq!(pivots.inc(), 1);
    // SAFETY: the device's memory is the host's, and nothing writes the pivots meanwhile.
    unsafe { std::slice::from_raw_parts(pivots.ptr(), pivots.len()) }
}

fn exchange<T: Scalar>(a: Operand<T>, (i, partner): (usize, i32), j: usize) {
    let held = a.get(i, j);
    a.set(i, j, a.get(partner as usize, j));
    a.set(partner as usize, j, held);
}

fn over_real<T: Scalar>(x: T, divisor: T::Real) -> T {
    T::from_parts(x.re() / divisor, x.im() / divisor)
}

/// Divides a row of two by the Hermitian block with this lower triangle, scaled against overflow.
fn pair_divider<T: Scalar>(first: T, below: T, second: T) -> impl Fn(T, T) -> (T, T) {
    let size = below.abs();
    let (first, second, phase) = (first.re() / size, second.re() / size, over_real(below, size));
    let factor = T::Real::one() / (first * second - T::Real::one());
    move |x, y| {
        let (x, y) = (over_real(x, size), over_real(y, size));
        (
            (x.times(second) - phase * y).times(factor),
            (y.times(first) - phase.conj() * x).times(factor),
        )
    }
}

struct Panel<'a, T> {
    uplo: Uplo,
    /// In the order of elimination, unlike the others.
    a: Operand<'a, T>,
    l: Operand<'a, T>,
    w: Operand<'a, T>,
    /// The two columns that compete for a step, with the panel's updates.
    rivals: Operand<'a, T>,
}

impl<T: Scalar> Panel<'_, T> {
    /// Makes `column` a rival at step `k`. Returns the size and row of its largest entry off the
    /// diagonal: of equals the first in memory, and never a NaN.
    fn bring_up_to_date(&self, k: usize, column: usize, rival: usize) -> (T::Real, usize) {
        let Self { uplo, a, l, w, rivals } = *self;
        let (order, target) = (a.rows(), by_rows(uplo, rivals));
        (k..column).for_each(|i| target.set(i, rival, a.get(column, i).conj()));
        (column..order).for_each(|i| target.set(i, rival, a.get(i, column)));
        if k > 0 {
            let rows = stored(uplo, order, k..order);
            let factors = by_rows(uplo, w).block(column..column + 1, 0..k);
            let factors = &mut Vec::from_iter((0..k).map(|j| factors.get(0, j).conj()));
            let (l, sum) = (l.block(rows.clone(), 0..k), rivals.block(rows, rival..rival + 1));
            multiply(-T::one(), l, Operand::packed(factors, (k, 1)), T::one(), sum);
        }
        target.set(column, rival, T::from_real(target.get(column, rival).re()));
        (k..order).filter(|&i| i != column).fold((T::Real::zero(), column), |best, i| {
            let size = target.get(i, rival).l1_norm();
            if size > best.0 || (size == best.0 && uplo == Uplo::Upper) { (size, i) } else { best }
        })
    }

    /// The role of column `k`, and the row that the last column of its block changes places with.
    fn choose(&self, k: usize) -> (Role, usize) {
        let (threshold, zero) = (T::real(THRESHOLD), T::Real::zero());
        let size_of = |i, rival| Float::abs(by_rows(self.uplo, self.rivals).get(i, rival).re());
        let (largest, row) = self.bring_up_to_date(k, k, 0);
        let diagonal = size_of(k, 0);
        if Float::is_nan(diagonal) || (diagonal == zero && largest == zero) {
            return (Role::Singular, k);
        }
        if diagonal >= threshold * largest {
            return (Role::Single, k);
        }
        let largest_of_row = self.bring_up_to_date(k, row, 1).0.max(largest);
        if diagonal > zero && diagonal >= threshold * largest * (largest / largest_of_row) {
            (Role::Single, k)
        } else if size_of(row, 1) >= threshold * largest_of_row {
            (Role::Single, row)
        } else {
            (Role::First, row)
        }
    }

    /// Moves what is still to come of row and column `from` to the later `to`.
    fn vacate(&self, k: usize, from: usize, to: usize) {
        let a = self.a;
        a.set(to, to, a.get(from, from));
        (from + 1..to).for_each(|i| a.set(to, i, a.get(i, from).conj()));
        (to + 1..a.rows()).for_each(|i| a.set(i, to, a.get(i, from)));
        for factor in [self.l, self.w].map(|factor| by_rows(self.uplo, factor)) {
            (0..k).for_each(|j| factor.set(to, j, factor.get(from, j)));
        }
    }

    fn eliminate(&self, k: usize, role: Role, partner: usize) {
        let [l, w, rivals] = [self.l, self.w, self.rivals].map(|it| by_rows(self.uplo, it));
        let (a, last) = (self.a, k + usize::from(role == Role::First));
        if partner != last {
            self.vacate(k, last, partner);
            (0..2).for_each(|rival| exchange(rivals, (last, partner as i32), rival));
        }
        let store = |i, j, rival, multiplier| {
            a.set(i, j, multiplier);
            l.set(i, j, multiplier);
            w.set(i, j, rivals.get(i, rival));
        };
        if role == Role::First {
            let block = [(k, 0), (last, 0), (last, 1)].map(|(i, rival)| {
                a.set(i, k + rival, rivals.get(i, rival));
                rivals.get(i, rival)
            });
            let divide = pair_divider(block[0], block[1], block[2]);
            for i in last + 1..a.rows() {
                let (x, y) = divide(rivals.get(i, 0), rivals.get(i, 1));
                store(i, k, 0, x);
                store(i, last, 1, y);
            }
        } else if role == Role::Single {
            let rival = usize::from(partner != k);
            let pivot = rivals.get(k, rival);
            a.set(k, k, pivot);
            for i in k + 1..a.rows() {
                store(i, k, rival, over_real(rivals.get(i, rival), pivot.re()));
            }
        } else {
            for i in k..a.rows() {
                a.set(i, k, rivals.get(i, 0));
                [l, w].iter().for_each(|factor| factor.set(i, k, T::zero()));
            }
        }
    }
}

impl<T: Scalar> Indefinite<T> for Cpu {
    fn indefinite_panel(
        &self,
        lane: Lane,
        a: Symmetric<T>,
        l: Matrix<T>,
        w: Matrix<T>,
    ) -> Result<Vec<Pivot>> {
        let order = a.matrix.order();
        let rivals = lane.workspace((order, 2))?;
        let [l, w, rivals] = [l, w, rivals.matrix()].map(Operand::new);
        let panel = Panel { uplo: a.uplo, a: by_both(a.uplo, a.matrix), l, w, rivals };
        let mut pivots = Vec::new();
        for _ in 0..PANEL_BLOCKS {
            let k = pivots.len();
            if k == order {
                break;
            }
            let (mut role, partner) = panel.choose(k);
            panel.eliminate(k, role, partner);
            if role == Role::First {
                pivots.push(Pivot { partner: k as i32, role });
                role = Role::Second;
            }
            pivots.push(Pivot { partner: partner as i32, role });
        }
        Ok(pivots)
    }

    fn indefinite_update(
        &self,
        _: Lane,
        l: Matrix<T>,
        w: Matrix<T>,
        a: Symmetric<T>,
    ) -> Result<()> {
        let term = (-T::one(), Operand::new(l), Operand::of((Op::Adjoint, w)));
        symmetric::update(&[term], T::one(), a);
        Ok(())
    }

    fn unpack_multipliers(
        &self,
        _: Lane,
        uplo: Uplo,
        pivots: Vector<Pivot>,
        panel: Matrix<T>,
        l: Matrix<T>,
    ) -> Result<()> {
        let (pivots, panel, l) = (on_host(pivots), by_both(uplo, panel), by_both(uplo, l));
        for_each_strip((l.rows(), l.cols()), &|cols| {
            for j in cols {
                let below = j + 1 + usize::from(pivots[j].role == Role::First);
                (0..below).for_each(|i| l.set(i, j, if i == j { T::one() } else { T::zero() }));
                (below..l.rows()).for_each(|i| l.set(i, j, panel.get(i, j)));
                (below..l.cols()).for_each(|i| exchange(l, (i, pivots[i].partner), j));
            }
        });
        Ok(())
    }

    fn exchange_partners(
        &self,
        _: Lane,
        uplo: Uplo,
        pivots: Vector<Pivot>,
        undo: bool,
        b: Matrix<T>,
    ) -> Result<()> {
        let (pivots, b) = (on_host(pivots), by_rows(uplo, Operand::new(b)));
        let count = pivots.len();
        for_each_strip((count, b.cols()), &|cols| {
            for j in cols {
                let rows = (0..count).map(|step| if undo { count - 1 - step } else { step });
                rows.for_each(|i| exchange(b, (i, pivots[i].partner), j));
            }
        });
        Ok(())
    }

    fn divide_by_blocks(
        &self,
        _: Lane,
        a: Symmetric<T>,
        pivots: Vector<Pivot>,
        b: Matrix<T>,
    ) -> Result<()> {
        let (d, b) = (by_both(a.uplo, a.matrix), by_rows(a.uplo, Operand::new(b)));
        let pivots = on_host(pivots);
        for_each_strip((b.rows(), b.cols()), &|cols| {
            for (i, pivot) in pivots.iter().enumerate() {
                if pivot.role == Role::First {
                    // A column divides as a row does by the transposed block.
                    let below = d.get(i + 1, i).conj();
                    let divide = pair_divider(d.get(i, i), below, d.get(i + 1, i + 1));
                    for j in cols.clone() {
                        let (x, y) = divide(b.get(i, j), b.get(i + 1, j));
                        b.set(i, j, x);
                        b.set(i + 1, j, y);
                    }
                } else if pivot.role != Role::Second {
                    b.block(i..i + 1, cols.clone()).update(|x| over_real(x, d.get(i, i).re()));
                }
            }
        });
        Ok(())
    }
}
