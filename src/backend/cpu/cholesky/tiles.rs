//! Cholesky factorization by tiles, with no barrier between its steps.
//!
//! Threads take tiles column by column and finish each, waiting only for the tiles that it needs.
//! Those were all taken earlier, so no wait can last. The order of the sums is fixed.

use super::factor_small;
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::product::{for_each_tile, multiply, useful_threads};
use crate::backend::cpu::{symmetric, triangular};
use crate::backend::{Pivots, SMALL_SYMMETRIC};
use crate::base::triangle::steps;
use crate::base::{Diag, Matrix, Op, Scalar, Symmetric, Symmetry, Triangular, Uplo};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The columns of the factor that one product takes.
const DEPTH: usize = 192;
const SPINS_BEFORE_YIELDING: usize = 200;
const NO_FAILURE: usize = usize::MAX;

struct Tiles<'a, T> {
    uplo: Uplo,
    a: Matrix<'a, T>,
    spans: Vec<Range<usize>>,
    /// For each row of tiles, the columns of the matrix that are final.
    finished: Vec<AtomicUsize>,
    failure: AtomicUsize,
}

/// Gives the place of the first pivot that is not positive.
pub fn factor<T: Scalar>(uplo: Uplo, a: Matrix<T>) -> Option<usize> {
    let order = a.order();
    if order <= SMALL_SYMMETRIC {
        return factor_small(Pivots::Roots, Symmetric::new(Symmetry::Hermitian, uplo, a));
    }
    // Small tiles shorten the chain of diagonal tiles; large ones make the products faster.
    let side = match order {
        ..=96 => 24,
        97..=3072 => 96,
        _ => 192,
    };
    let spans = steps(order, side);
    let count = spans.len();
    let finished = spans.iter().map(|_| AtomicUsize::new(0)).collect();
    let tiles = Tiles { uplo, a, spans, finished, failure: AtomicUsize::new(NO_FAILURE) };
    let places: Vec<_> = (0..count).flat_map(|j| (j..count).map(move |i| (i, j))).collect();
    let next = AtomicUsize::new(0);
    let threads = useful_threads(order.saturating_pow(3) / 6).min(count);
    for_each_tile(threads, &|_| {
        let _alarm = PanicAlarm(&tiles.failure);
        let mut room = Vec::new();
        while let Some(&(i, j)) = places.get(next.fetch_add(1, Ordering::Relaxed))
            && tiles.finish(i, j, &mut room).is_some()
        {}
    });
    Some(tiles.failure.into_inner()).filter(|&place| place != NO_FAILURE)
}

impl<T: Scalar> Tiles<'_, T> {
    /// None if the factorization has failed.
    fn finish(&self, i: usize, j: usize, room: &mut Vec<T>) -> Option<()> {
        let (rows, cols) = (&self.spans[i], &self.spans[j]);
        let block = |rows, cols: &Range<usize>| self.uplo.mirrored_block(self.a, rows, cols);
        let tile = block(rows, cols);
        // The newest column of tiles comes by itself, so that the rest need not wait for it.
        let newest = j.checked_sub(1).map(|before| self.spans[before].clone());
        let older = steps(newest.as_ref().map_or(0, |span| span.start), DEPTH);
        for inner in older.into_iter().chain(newest) {
            self.wait_for(i, inner.end)?;
            self.wait_for(j, inner.end)?;
            let mut y = block(cols, &inner);
            // faer reads this factor in place, and a lower one's rows lie far apart.
            if self.uplo == Uplo::Lower {
                y = packed(y, room);
            }
            let x = if i == j { y } else { block(rows, &inner) };
            let [left, right] = self.uplo.outer_product(Op::Adjoint, x, y).map(Operand::of);
            if i == j {
                let target = Symmetric::new(Symmetry::Hermitian, self.uplo, tile);
                symmetric::update(&[(-T::one(), left, right)], T::one(), target);
            } else {
                multiply(-T::one(), left, right, T::one(), Operand::new(tile));
            }
        }
        if i != j {
            self.wait_for(j, cols.end)?;
            let root = Triangular::new(self.uplo, Op::Adjoint, Diag::NonUnit, self.a.square(cols));
            let (action, side) = (triangular::Action::Solve, self.uplo.panel_side());
            triangular::apply(action, side, T::one(), root, Operand::new(tile));
        } else if let Some(place) = factor(self.uplo, tile) {
            self.failure.store(cols.start + place, Ordering::Relaxed);
            return None;
        }
        self.finished[i].store(cols.end, Ordering::Release);
        Some(())
    }

    fn wait_for(&self, row: usize, columns: usize) -> Option<()> {
        let mut spins = 0;
        while self.finished[row].load(Ordering::Acquire) < columns {
            if self.failure.load(Ordering::Relaxed) != NO_FAILURE {
                return None;
            }
            spins += 1;
            if spins < SPINS_BEFORE_YIELDING {
                std::hint::spin_loop()
            } else {
                std::thread::yield_now()
            }
        }
        Some(())
    }
}

/// A copy in `room` with no gaps between its columns.
fn packed<'a, T: Scalar>(a: Matrix<T>, room: &'a mut Vec<T>) -> Matrix<'a, T> {
    room.clear();
    for j in 0..a.cols() {
        // SAFETY: the column is in host memory, and final, so no thread writes it.
        room.extend_from_slice(unsafe { std::slice::from_raw_parts(a.at(0, j), a.rows()) });
    }
    // SAFETY: `room` holds the entries, and this back end's device memory is the host's.
    unsafe { Matrix::new(room.as_mut_ptr(), a.shape(), a.rows()) }
}

/// Keeps the other threads from waiting for a tile whose thread has panicked.
struct PanicAlarm<'a>(&'a AtomicUsize);

impl Drop for PanicAlarm<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.store(0, Ordering::Relaxed);
        }
    }
}
