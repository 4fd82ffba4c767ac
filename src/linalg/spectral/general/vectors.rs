//! Eigenvectors from a Schur form, by back substitution that cannot overflow.

use super::blocks::{TwoByTwo, blocks_upwards};
use super::numbers::{size, tiny, ulp, wide};
use super::square::Square;
use crate::backend::vectorized;
use crate::base::{Op, Part, Result, Scalar, Side, c64, threads};
use crate::linalg::blas;
use crate::linalg::host::Resident;
use crate::runtime::{Completion, Queue};
use std::ops::Range;
use std::sync::Mutex;

/// So many vectors are solved for together, while a column of the triangle is in the cache.
const GROUP: usize = 8;
const THREADS_FROM: usize = 160;
/// A vector is scaled down before an entry would pass this.
const LARGEST_ENTRY: f64 = 1024.0;
/// The vectors that one product takes back to the matrix's basis.
const PANEL: usize = 512;

/// The eigenvectors of `z t zᴴ`, packed but not normalised.
pub fn from_schur_form<T: Scalar>(
    queue: &Queue,
    side: Side,
    t: &Square<T>,
    z: &mut Square<T>,
) -> Result<Square<T>> {
    let n = t.order();
    let mut x = if side == Side::Right { right_of_triangle(t)? } else { left_of_triangle(t)? };
    let z = Resident::new(queue, Part::Full, z.view())?;
    let product = queue.workspace((n, n.min(PANEL)))?;
    for first in (0..n).step_by(PANEL) {
        let end = n.min(first + PANEL);
        // A pair's block reaches one row beyond the triangle.
        let rows = if side == Side::Right { 0..n.min(end + 1) } else { first.saturating_sub(1)..n };
        let (panel, product) = (x.view().block(.., first..end), product.matrix());
        let factor = Resident::new(queue, Part::Full, panel.block(rows.clone(), ..))?;
        let (z, product) = (z.matrix().block(.., rows), product.block(.., ..end - first));
        blas::gemm(
            queue,
            T::one(),
            (Op::None, z),
            (Op::None, factor.matrix()),
            T::zero(),
            product,
        )?;
        queue.copy(product, panel, Completion::Finished)?;
    }
    Ok(x)
}

/// The adjoint with its rows and columns reversed is upper triangular again. Reversing a pair's two
/// columns gives i times the conjugate vector, which is the one that the adjoint needs.
fn left_of_triangle<T: Scalar>(t: &Square<T>) -> Result<Square<T>> {
    let (n, last) = (t.order(), t.order() - 1);
    let entry = |i, j| if i <= j + 1 { t[(last - j, last - i)].conj() } else { T::zero() };
    let x = right_of_triangle(&Square::from_fn(n, entry)?)?;
    Square::from_fn(n, |i, j| x[(last - i, last - j)])
}

fn right_of_triangle<T: Scalar>(t: &Square<T>) -> Result<Square<T>> {
    let n = t.order();
    let mut x = Square::zeros(n)?;
    let (ld, mut unclaimed) = (x.ld(), x.columns_mut(0..n));
    let mut vectors: Vec<_> = blocks_upwards(t, 0..n)
        .map(|block| {
            let columns = unclaimed.split_off_mut(block.start * ld..).expect("they are the last");
            Unknown::new(t, block, columns.split_at_mut(ld))
        })
        .collect();
    let groups: Vec<_> = vectors.chunks_mut(GROUP).map(Mutex::new).collect();
    let solve = |group: usize| substitute(t, &mut groups[group].lock().unwrap());
    match n {
        ..THREADS_FROM => (0..groups.len()).for_each(solve),
        _ => threads::for_each(groups.len(), solve),
    }
    Ok(x)
}

/// Solves for vectors that come in descending order.
fn substitute<T: Scalar>(t: &Square<T>, group: &mut [Unknown<T>]) {
    vectorized(
        #[inline(always)]
        || {
            for block in blocks_upwards(t, 0..group[0].len) {
                for vector in group.iter_mut().filter(|vector| vector.len >= block.end) {
                    if vector.len > block.end {
                        vector.solve_block(t, block.clone());
                    }
                    vector.eliminate(t, block.clone());
                }
            }
        },
    )
}

/// An eigenvector in the making: solved entries below, and the right-hand side above them.
struct Unknown<'a, T> {
    value: c64,
    /// The rest is zero.
    len: usize,
    entries: &'a mut [T],
    /// Empty, except for a real matrix's conjugate pair.
    imaginary: &'a mut [T],
}

impl<'a, T: Scalar> Unknown<'a, T> {
    fn new(t: &Square<T>, block: Range<usize>, columns: (&'a mut [T], &'a mut [T])) -> Self {
        let (k, (entries, imaginary)) = (block.start, columns);
        let mut this = Self { value: wide(t[(k, k)]), len: block.end, entries, imaginary };
        if block.len() == 1 {
            this.set(k, c64::ONE);
        } else {
            let pair = TwoByTwo::at(t, k);
            this.value = pair.values[0];
            block.zip(pair.vector).for_each(|(i, entry)| this.set(i, entry));
        }
        this
    }

    fn get(&self, i: usize) -> c64 {
        let entry = wide(self.entries[i]);
        self.imaginary.get(i).map_or(entry, |&im| c64::new(entry.re, wide(im).re))
    }

    fn set(&mut self, i: usize, entry: c64) {
        self.entries[i] = entry.convert();
        if let Some(imaginary) = self.imaginary.get_mut(i) {
            *imaginary = entry.im.convert();
        }
    }

    /// Takes the block's solved entries out of the equations above it.
    #[inline(always)]
    fn eliminate(&mut self, t: &Square<T>, block: Range<usize>) {
        let (k, first) = (block.start, t.column(block.start));
        for part in [&mut *self.entries, &mut *self.imaginary] {
            let Some((above, solved)) = part.split_at_mut_checked(k).filter(|_| k > 0) else {
                continue;
            };
            if block.len() == 1 {
                let x = solved[0];
                above.iter_mut().zip(first).for_each(|(it, &a)| *it -= a * x);
            } else {
                let (x, y, both) = (solved[0], solved[1], first.iter().zip(t.column(k + 1)));
                above.iter_mut().zip(both).for_each(|(it, (&a, &b))| *it -= a * x + b * y);
            }
        }
    }

    /// A pivot that is lost in rounding is raised, so a repeated eigenvalue still gets a vector.
    fn solve_block(&mut self, t: &Square<T>, block: Range<usize>) {
        let (k, value) = (block.start, self.value);
        let floor = tiny::<T>().max(ulp::<T>() * size(value));
        let raised = |pivot: c64| if size(pivot) < floor { floor.into() } else { pivot };
        let entry = |i, j| wide(t[(k + i, k + j)]) - if i == j { value } else { c64::ZERO };
        if block.len() == 1 {
            let [x] = self.quotients([(self.get(k), raised(entry(0, 0)))]);
            return self.set(k, x);
        }
        let larger = |best: (usize, usize), it: (usize, usize)| {
            if size(entry(it.0, it.1)) > size(entry(best.0, best.1)) { it } else { best }
        };
        let (i, j) = [(1, 0), (0, 1), (1, 1)].into_iter().fold((0, 0), larger);
        let (pivot, side) = (raised(entry(i, j)), self.get(k + i));
        let inverse = c64::ONE.over(pivot);
        let (lower, upper) = (entry(1 - i, j) * inverse, entry(i, 1 - j) * inverse);
        let last_pivot = raised(entry(1 - i, 1 - j) - lower * entry(i, 1 - j));
        let [x, y] =
            self.quotients([(side, pivot), (self.get(k + 1 - i) - lower * side, last_pivot)]);
        self.set(k + j, x - upper * y);
        self.set(k + 1 - j, y);
    }

    /// Divides right-hand sides by their pivots, first scaling the whole vector down if need be.
    fn quotients<const M: usize>(&mut self, fractions: [(c64, c64); M]) -> [c64; M] {
        let sizes = fractions.map(|(side, pivot)| (size(side), size(pivot)));
        if sizes.iter().all(|(side, pivot)| *side <= LARGEST_ENTRY * pivot) {
            return fractions.map(|(side, pivot)| side.over(pivot));
        }
        // The scale is pivot / side of the worst fraction, kept apart because it may underflow.
        let excess = |(side, pivot): &(f64, f64)| side.log2() - pivot.log2();
        let worse = |worst, it| if excess(&it) > excess(&worst) { it } else { worst };
        let (down, up) = sizes.into_iter().fold(sizes[0], worse);
        let scale = T::real(up / down);
        for part in [&mut *self.entries, &mut *self.imaginary] {
            part.iter_mut().take(self.len).for_each(|it| *it = it.times(scale));
        }
        fractions.map(|(side, pivot)| (side / down * up).over(pivot))
    }
}
