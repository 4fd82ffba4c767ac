//! A working copy of the matrix, aligned and padded with zeros, whose columns a team shares.

use super::pack::lanes;
use super::sweep::{Pending, Sweep, Weights};
use crate::backend::Lane;
use crate::backend::cpu::householder::reflector;
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::slices::{column_mut, subtract_multiple};
use crate::base::team::{Team, with_team};
use crate::base::{Matrix, Part, Scalar, Vector, threads};
use std::ops::Range;

const CACHE_LINE: usize = 64;
/// A sweep over less than this takes about as long as handing it to another thread.
const BYTES_PER_THREAD: usize = 256 << 10;
/// More partial sums than this are added by the whole team.
const FEW_SUMS: usize = 3;
/// The vectors that a reduction gets for itself.
const VECTORS: usize = 6;

pub struct Sheet<'a, 't, T> {
    team: &'a mut Team<'t>,
    a: Matrix<'a, T>,
    is_triangle: bool,
    dots: Vector<'a, T>,
    /// A column for each thread.
    sums: Matrix<'a, T>,
    /// Sweeps alternate in direction, to start with what the last one left in the cache.
    goes_backwards: bool,
}

type Reduction<'r, T> = &'r (dyn Fn(&mut Sheet<T>, [&mut [T]; VECTORS]) + Sync);

/// The columns that go to one thread together: whole cache lines of the dots.
const fn run_of_columns<T>() -> usize {
    CACHE_LINE / size_of::<T>()
}

fn useful_threads<T>(shape: (usize, usize), is_triangle: bool) -> usize {
    let bytes = shape.0 * shape.1 * size_of::<T>() / if is_triangle { 2 } else { 1 };
    (bytes / BYTES_PER_THREAD).min(shape.1 / run_of_columns::<T>()).max(1)
}

/// Runs `reduce` on a copy of `source`, or of its lower triangle as a Hermitian matrix, with some
/// vectors of at least `len` zeros. None if there is no room for the copy.
#[target_feature(enable = "avx2,fma")]
pub fn with_sheet<T: Scalar>(
    lane: Lane,
    part: Part,
    source: Operand<T>,
    len: usize,
    reduce: Reduction<T>,
) -> Option<()> {
    let (is_triangle, line) = (part == Part::Lower, run_of_columns::<T>());
    let [rows, cols] = [source.rows(), source.cols()].map(|it| it.next_multiple_of(lanes::<T>()));
    // An odd number of cache lines spreads a row over all sets of the cache.
    let [ld, len] = [rows, len + lanes::<T>()].map(|it| (it.div_ceil(line) | 1) * line);
    let size = useful_threads::<T>((rows, cols), is_triangle).min(threads::available());
    let copy = lane.workspace::<T>((ld, cols)).ok()?;
    let vectors = lane.workspace::<T>((len, VECTORS + 1 + size)).ok()?;
    let (a, vectors) = (copy.matrix().block(..rows, ..), vectors.matrix());
    with_team(size, &mut |team| {
        // SAFETY: the workspace is ours, and each column is taken once at a time.
        let vector = |j| unsafe { column_mut(vectors, j) };
        (0..vectors.cols()).for_each(|j| vector(j).fill(T::zero()));
        team.for_each(size, &|member| {
            share::<T>(0..cols, size, member)
                .flatten()
                .for_each(|j| load_column(is_triangle, source, a, j));
        });
        let (dots, sums) = (vectors.column(VECTORS), vectors.block(.., VECTORS + 1..));
        let mut sheet = Sheet { team, a, is_triangle, dots, sums, goes_backwards: false };
        reduce(&mut sheet, std::array::from_fn(vector));
    });
    Some(())
}

/// The runs of columns that reach into `cols` and belong to one of `parts` threads.
fn share<T>(
    cols: Range<usize>,
    parts: usize,
    member: usize,
) -> impl DoubleEndedIterator<Item = Range<usize>> {
    let (run, first) = (run_of_columns::<T>(), cols.start / run_of_columns::<T>());
    let first = if parts == 1 { first } else { first + (member + parts - first % parts) % parts };
    (first..cols.end.div_ceil(run))
        .step_by(parts)
        .map(move |it| it * run..cols.end.min((it + 1) * run))
}

fn load_column<T: Scalar>(is_triangle: bool, source: Operand<T>, a: Matrix<T>, j: usize) {
    // SAFETY: one thread loads each column.
    let column = unsafe { column_mut(a, j) };
    let (top, diagonal) = if is_triangle { (j / lanes::<T>() * lanes::<T>(), j) } else { (0, 0) };
    let end = if j < source.cols() { source.rows() } else { top };
    (top..diagonal.min(end)).for_each(|i| column[i] = source.get(j, i).conj());
    (diagonal..end).for_each(|i| column[i] = source.get(i, j));
    column[end..].fill(T::zero());
}

impl<T: Scalar> Sheet<'_, '_, T> {
    /// Column `j`; of a triangle, only the part from the diagonal down is defined.
    pub fn column(&mut self, j: usize) -> &mut [T] {
        // SAFETY: the team is idle while the sheet is borrowed.
        unsafe { column_mut(self.a, j) }
    }

    /// Some rows of column `j`, after the pending terms have been subtracted from them.
    #[inline]
    #[target_feature(enable = "avx2,fma")]
    pub fn settle(&mut self, j: usize, rows: Range<usize>, pending: [Pending<T>; 2]) -> &mut [T] {
        let column = &mut self.column(j)[rows.clone()];
        for (left, right) in pending {
            subtract_multiple(column, right[j].conj(), &left[rows.clone()]);
        }
        column
    }

    /// Gives the dots and the sum.
    #[target_feature(enable = "avx2,fma")]
    pub fn sweep(&mut self, sweep: Sweep<T>) -> (&[T], &[T]) {
        let Self { a, is_triangle, dots, sums, goes_backwards, .. } = *self;
        assert_eq!(is_triangle, matches!(sweep.weights, Weights::Mirrored));
        let (rows, cols) = (sweep.rows(a), sweep.corner.1..a.cols());
        // Halving keeps half of the columns with their threads, and happens seldom.
        let mut parts = self.team.size();
        while parts > 1 && parts > useful_threads::<T>((rows.len(), cols.len()), is_triangle) {
            parts = parts.div_ceil(2);
        }
        self.team.for_each(parts, &|member| {
            // SAFETY: each thread has a sum of its own.
            let sum = unsafe { column_mut(sums, member) };
            sum[rows.clone()].fill(T::zero());
            let mut runs = share::<T>(cols.clone(), parts, member);
            while let Some(run) = if goes_backwards { runs.next_back() } else { runs.next() } {
                // SAFETY: the shares are disjoint.
                unsafe { sweep.run(a, run, dots, sum) };
            }
        });
        self.goes_backwards = !goes_backwards;
        if parts > 1 {
            let (live, adders) =
                (sums.block(rows, ..parts), if parts > FEW_SUMS { parts } else { 1 });
            self.team.for_each(adders, &|member| {
                let rows = threads::part(live.rows(), adders, member, run_of_columns::<T>());
                // SAFETY: each thread has rows of its own.
                let sum = |k| unsafe { column_mut(live.block(rows.clone(), ..), k) };
                (1..parts).for_each(|k| {
                    sum(0).iter_mut().zip(sum(k)).for_each(|(total, term)| *total += *term)
                });
            });
        }
        // SAFETY: the team is idle while the sheet is borrowed.
        unsafe { (column_mut(dots.as_column(), 0), column_mut(sums, 0)) }
    }

    /// Calls `visit` with each of these columns, on any thread.
    pub fn for_each_column(&mut self, cols: Range<usize>, visit: &(dyn Fn(usize, &[T]) + Sync)) {
        let (a, size) = (self.a, self.team.size());
        self.team.for_each(size, &|member| {
            for j in share::<T>(cols.clone(), size, member).flatten().filter(|j| cols.contains(j)) {
                // SAFETY: the shares are disjoint.
                visit(j, unsafe { column_mut(a, j) });
            }
        });
    }
}

/// Makes the reflector that clears all but the first entry of `line`, and returns tau. Its vector
/// goes into `v` from `start` on, with its 1, and the two entries before, which may be left from an
/// earlier step, become 0.
#[inline]
#[target_feature(enable = "avx2,fma")]
pub fn reflect<T: Scalar>(line: &mut [T], v: &mut [T], start: usize) -> T {
    let (first, rest) = line.split_at_mut(1);
    let tau = reflector::make(&mut first[0], rest);
    v[start.saturating_sub(2)..start].fill(T::zero());
    v[start] = T::one();
    v[start + 1..start + line.len()].copy_from_slice(&line[1..]);
    tau
}

/// Writes `entries` into column `j` from row `top` down.
#[inline]
pub fn store<T: Scalar>(entries: &[T], target: Operand<T>, top: usize, j: usize) {
    (top..).zip(entries).for_each(|(i, &entry)| target.set(i, j, entry));
}
