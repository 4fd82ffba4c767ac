//! LAPACK's layout of eigenvectors. A real matrix's conjugate pair shares two columns, which hold
//! the real and the imaginary part of the first one's vector.

use super::balance::Balance;
use super::numbers::wide;
use super::square::Square;
use crate::base::{HostMatrix, Scalar, Side, c64, threads};
use std::ops::Range;

/// Fewer entries than this are not worth another thread.
const ENTRIES_PER_TASK: usize = 1 << 16;

/// The columns of each stored vector.
pub fn vector_columns<T: Scalar>(values: &[c64]) -> Vec<Range<usize>> {
    let columns = |(j, value): (usize, &c64)| match value.im {
        height if T::IS_COMPLEX || height == 0.0 => Some(j..j + 1),
        height => (height > 0.0).then_some(j..j + 2),
    };
    values.iter().enumerate().filter_map(columns).collect()
}

/// Calls `work` on each vector's columns, on several threads if that pays.
pub fn for_each_vector<T: Scalar>(values: &[c64], work: &(dyn Fn(Range<usize>) + Sync)) {
    let vectors = vector_columns::<T>(values);
    let tasks = values.len().pow(2).div_ceil(ENTRIES_PER_TASK);
    threads::for_each(tasks, |task| {
        vectors[threads::part(vectors.len(), tasks, task, 1)].iter().cloned().for_each(work)
    });
}

pub fn read<T: Scalar>(vectors: HostMatrix<T>, columns: Range<usize>) -> Vec<c64> {
    let entry = |i, j| wide(vectors.get(i, columns.start + j));
    match columns.len() {
        1 => (0..vectors.rows()).map(|i| entry(i, 0)).collect(),
        _ => (0..vectors.rows()).map(|i| c64::new(entry(i, 0).re, entry(i, 1).re)).collect(),
    }
}

/// Stores the entries that come with their rows.
pub fn write<T: Scalar>(
    vectors: HostMatrix<T>,
    columns: Range<usize>,
    entries: impl IntoIterator<Item = (usize, c64)>,
) {
    for (i, entry) in entries {
        vectors.set(i, columns.start, entry.convert());
        if columns.len() == 2 {
            vectors.set(i, columns.start + 1, entry.im.convert());
        }
    }
}

/// Turns the balanced matrix's vectors into the caller's: of norm 1, with the largest entry real.
pub fn deliver<T: Scalar>(
    balance: &Balance,
    side: Side,
    values: &[c64],
    vectors: &mut Square<T>,
    target: HostMatrix<T>,
) {
    let undo = |&factor: &f64| if side == Side::Right { factor } else { 1.0 / factor };
    let (factors, vectors): (Vec<_>, _) =
        (balance.factors.iter().map(undo).collect(), vectors.view());
    for_each_vector::<T>(values, &|columns| {
        let mut x = read(vectors, columns.clone());
        x.iter_mut().zip(&factors).for_each(|(x, factor)| *x *= factor);
        normalize(&mut x, T::IS_COMPLEX || columns.len() == 2);
        write(target, columns, balance.order.iter().copied().zip(x));
    });
}

fn normalize(x: &mut [c64], is_complex: bool) {
    let level = 1.0 / x.iter().fold(f64::MIN_POSITIVE, |most, it| it.largest_part().max(most));
    let (mut squares, mut lost, mut peak) = (0.0, 0.0, (0, 0.0));
    for (i, entry) in x.iter_mut().enumerate() {
        *entry *= level;
        let square = entry.norm_sqr();
        // Kahan's sum: many equal small entries would all round the same way.
        let (term, before) = (square + lost, squares);
        squares += term;
        lost = term - (squares - before);
        if square > peak.1 {
            peak = (i, square);
        }
    }
    let phase = if is_complex { x[peak.0].conj() / peak.1.sqrt() } else { c64::ONE };
    let factor = phase / f64::sqrt(squares);
    x.iter_mut().for_each(|entry| *entry *= factor);
    x[peak.0].im = 0.0;
}
