//! The one pass over some columns of the matrix that a step makes.

use super::pack::{Dot, Pack, lanes};
use crate::base::{Matrix, Scalar, Vector};
use std::ops::Range;

const LARGEST_GROUP: usize = 4;

/// The columns that go through the registers together. It divides `lanes`.
const fn group<T: Scalar>() -> usize {
    if T::IS_COMPLEX { 2 } else { LARGEST_GROUP }
}

/// A term `left rightᴴ` that is still to be subtracted from the matrix.
pub type Pending<'a, T> = (&'a [T], &'a [T]);

/// The weights with which the updated columns are summed.
#[derive(Clone, Copy)]
pub enum Weights<'a, T> {
    /// The probe. The matrix is Hermitian and is stored from its small diagonal blocks down, so its
    /// product with the probe is the sum plus the dots.
    Mirrored,
    Given(&'a [T]),
    /// The conjugate of this row after the reflector I - tau probe probeᴴ, which is kept in `found`.
    Row {
        index: usize,
        tau: T,
        found: Vector<'a, T>,
    },
}

/// `a -= pending`, and then `dots = aᴴ probe` and `sum = a weights`. Whole registers are used, so the
/// probe, the weights and the pending terms must be 0 around the live rows and columns.
#[derive(Clone, Copy)]
pub struct Sweep<'a, T> {
    /// The first live row and column.
    pub corner: (usize, usize),
    pub pending: [Pending<'a, T>; 2],
    pub probe: &'a [T],
    pub weights: Weights<'a, T>,
}

/// What a pass over a group of columns reads and writes, each at row 0.
struct Pass<T> {
    first: *mut T,
    ld: usize,
    lefts: [*const T; 2],
    probe: *const T,
    sum: *mut T,
    /// For each column, the factors of the two `lefts` and its weight.
    factors: [[T; 3]; LARGEST_GROUP],
    dots: [Dot<T>; LARGEST_GROUP],
}

impl<T: Scalar> Sweep<'_, T> {
    /// The rows of `a` that are passed over.
    pub fn rows(&self, a: Matrix<T>) -> Range<usize> {
        self.corner.0 / lanes::<T>() * lanes::<T>()..a.rows()
    }

    /// Adds the share of the live columns among `cols` to `sum`. The bounds of `cols` and the number
    /// of rows are multiples of `lanes`.
    ///
    /// # Safety
    /// Nothing else uses these columns of `a`, nor their entries of `dots` and of a `found` row.
    #[target_feature(enable = "avx2,fma")]
    pub unsafe fn run(&self, a: Matrix<T>, cols: Range<usize>, dots: Vector<T>, sum: &mut [T]) {
        let (rows, [(p, alpha), (q, beta)]) = (self.rows(a), self.pending);
        assert!([p, q, self.probe, sum].iter().all(|it| it.len() >= rows.end));
        assert!(cols.end <= a.cols().min(dots.len()) && rows.end.is_multiple_of(lanes::<T>()));
        let mut col = cols.start.max(self.corner.1 / group::<T>() * group::<T>());
        while col < cols.end {
            let mut pass = Pass {
                first: a.at(0, col),
                ld: a.ld(),
                lefts: [p.as_ptr(), q.as_ptr()],
                probe: self.probe.as_ptr(),
                sum: sum.as_mut_ptr(),
                factors: [[T::zero(); 3]; LARGEST_GROUP],
                dots: [Dot::zero(); LARGEST_GROUP],
            };
            for (k, j) in (col..col + group::<T>()).enumerate() {
                let weight = match self.weights {
                    Weights::Mirrored => self.probe[j],
                    Weights::Given(weights) => weights[j],
                    Weights::Row { .. } => T::zero(),
                };
                pass.factors[k] = [-alpha[j].conj(), -beta[j].conj(), weight];
            }
            // SAFETY: the assertions cover every row and column, and the caller has them to itself.
            unsafe {
                match self.weights {
                    Weights::Mirrored => {
                        let top = col / lanes::<T>() * lanes::<T>();
                        pass.run::<true, false>(top..top + lanes::<T>());
                        pass.run::<true, true>(top + lanes::<T>()..rows.end);
                    }
                    Weights::Given(_) => pass.run::<true, true>(rows.clone()),
                    Weights::Row { .. } => pass.run::<true, false>(rows.clone()),
                }
                for k in 0..group::<T>() {
                    *dots.ptr().add(col + k) = pass.dots[k].total();
                }
                if let Weights::Row { index, tau, found } = self.weights {
                    assert!(index < rows.end && cols.end <= found.len());
                    for (k, j) in (col..col + group::<T>()).enumerate() {
                        let entry = (*a.at(index, j)).conj() - tau * *dots.ptr().add(j);
                        pass.factors[k][2] = if j < self.corner.1 { T::zero() } else { entry };
                        *found.ptr().add(j) = pass.factors[k][2];
                    }
                    pass.run::<false, true>(rows.clone());
                }
            }
            col += group::<T>();
        }
    }
}

impl<T: Scalar> Pass<T> {
    /// `UPDATES` subtracts the pending terms and adds to the dots; `SUMS` adds to the sum.
    ///
    /// # Safety
    /// The rows are whole registers, and every pointer covers them.
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    unsafe fn run<const UPDATES: bool, const SUMS: bool>(&mut self, rows: Range<usize>) {
        let Self { first, ld, lefts, probe, sum, factors, mut dots } = *self;
        let mut i = rows.start;
        while i < rows.end {
            // SAFETY: the caller's promise.
            unsafe {
                let (p, q) = (Pack::load(lefts[0].add(i)), Pack::load(lefts[1].add(i)));
                let (probe, mut total) = (Pack::load(probe.add(i)), Pack::load(sum.add(i)));
                for k in 0..group::<T>() {
                    let (place, [alpha, beta, weight]) = (first.add(i + k * ld), factors[k]);
                    let mut entries = Pack::load(place);
                    if UPDATES {
                        entries = entries.plus_multiple(p, alpha).plus_multiple(q, beta);
                        entries.store(place);
                        dots[k].add(entries, probe);
                    }
                    if SUMS {
                        total = total.plus_multiple(entries, weight);
                    }
                }
                if SUMS {
                    total.store(sum.add(i));
                }
            }
            i += lanes::<T>();
        }
        self.dots = dots;
    }
}
