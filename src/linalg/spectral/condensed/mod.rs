//! What the tridiagonal and the bidiagonal solver share. Both keep their scalars in double
//! precision, scaled to about 1, and only the vectors in the caller's precision.

pub mod basis;
pub mod deflation;
mod root;
pub mod rotation;
pub mod secular;
pub mod tree;

use crate::base::{Matrix, RealScalar, Result, Scalar, threads};
use crate::runtime::Queue;
use std::sync::Mutex;
use tree::{Problem, Tree};

/// An entry of a scaled matrix below this counts as zero, so that products of two stay in range.
pub const NEGLIGIBLE: f64 = 1e-120;
/// The sweeps for each value after which an iteration gives up. Two or three are usual.
pub const MOST_SWEEPS: usize = 60;

/// The doubles in a vector register.
const LANES: usize = 4;
/// The entries of a matrix that are worth a task, where each takes a few cycles.
const ENTRIES_PER_TASK: usize = 1 << 15;

/// Replaces `d` by the sorted values. False if an entry is NaN or Inf, or it did not converge.
pub fn solve<R: RealScalar, const N: usize, P: Problem<R, N>>(
    queue: &Queue,
    d: &mut [R],
    e: &[R],
    vectors: Option<[Matrix<R>; N]>,
) -> Result<bool> {
    if d.is_empty() {
        return Ok(true);
    }
    let Some(mut matrix) = Scaled::new(d, e) else { return Ok(false) };
    let tree = match vectors {
        Some(_) => Tree::solve::<P>(queue, &mut matrix)?,
        None => None,
    };
    if !vectors.map_or_else(|| P::values(&mut matrix.d, &mut matrix.e), |_| tree.is_some()) {
        return Ok(false);
    }
    let mut order = ascending_order(&matrix.d);
    if P::DESCENDS {
        order.reverse();
    }
    d.iter_mut().zip(&order).for_each(|(x, &j)| *x = (matrix.d[j] * matrix.unit).convert());
    tree.zip(vectors).map_or(Ok(()), |(tree, targets)| tree.store(queue, &order, targets))?;
    Ok(true)
}

/// The unit roundoff.
pub fn roundoff<R: RealScalar>() -> f64 {
    widened(R::epsilon()) / 2.0
}

#[inline(always)]
fn widened<R: RealScalar>(x: R) -> f64 {
    x.convert()
}

/// The power of 2 at or below a size, kept where its reciprocal is a normal number too.
fn power_below(size: f64) -> f64 {
    const EXPONENT_BITS: u64 = 0x7ff << 52;
    f64::from_bits(size.to_bits() & EXPONENT_BITS).clamp(f64::MIN_POSITIVE, 1.0 / f64::MIN_POSITIVE)
}

fn largest_size(entries: &[f64]) -> f64 {
    entries.iter().fold(0.0, |largest, x| if x.abs() > largest { x.abs() } else { largest })
}

/// The places of the values, from the lowest value up.
fn ascending_order(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<_> = (0..values.len()).collect();
    order.sort_by(|&i, &j| values[i].total_cmp(&values[j]));
    order
}

/// How many columns of this height make a task.
fn columns_per_task(height: usize) -> usize {
    (ENTRIES_PER_TASK / height.max(1) + 1).next_multiple_of(LANES)
}

/// Hands the items out to the host's threads.
fn share<X>(items: impl ExactSizeIterator<Item = X> + Send, work: impl Fn(X) + Sync) {
    let (count, items) = (items.len(), Mutex::new(items));
    threads::for_each(count, |_| {
        let item = items.lock().unwrap().next();
        work(item.expect("there is an item for each task"));
    });
}

/// Two diagonals divided by a power of 2. Both have the same length: `e` ends with a zero.
pub struct Scaled {
    d: Vec<f64>,
    e: Vec<f64>,
    unit: f64,
}

impl Scaled {
    /// None if an entry is NaN or Inf. `d` is not empty.
    fn new<R: RealScalar>(d: &[R], e: &[R]) -> Option<Self> {
        let mut e: Vec<_> = e[..d.len() - 1].iter().map(|&x| widened(x)).chain([0.0]).collect();
        let mut d: Vec<_> = d.iter().map(|&x| widened(x)).collect();
        let unit = power_below(largest_size(&d).max(largest_size(&e)));
        d.iter_mut().chain(&mut e).for_each(|x| *x *= 1.0 / unit);
        d.iter().chain(&e).all(|x| x.is_finite()).then_some(Self { d, e, unit })
    }
}
