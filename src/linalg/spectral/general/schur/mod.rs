//! The QR algorithm, which takes a Hessenberg matrix to Schur form on the host.
//!
//! Real and complex matrices share one method: shifts go in pairs, and blocks of order 2 are split
//! at the end, unless they hold a real matrix's conjugate pair.

mod bulge;
mod deflation;
mod double_shift;
mod exchange;
mod multishift;

use super::blocks::{TwoByTwo, block_before};
use super::numbers::{leveled, size, tiny, ulp};
use super::square::Square;
use crate::backend::{transform_on_host, vectorized};
use crate::base::{Result, Scalar, Side, c64};
use std::ops::Range;

/// From this order on, early deflation and matrix products repay their cost.
const MULTISHIFT_FROM: usize = 192;

/// Makes `h` triangular, or nearly so, and multiplies `z` by the Schur vectors. Without `z` only
/// the diagonal blocks come out right. Returns whether it converged.
pub fn decompose<T: Scalar>(
    h: &mut Square<T>,
    active: Range<usize>,
    z: Option<&mut Square<T>>,
) -> Result<bool> {
    let mut form = Similarity { h, z };
    let has_converged = match active.len() {
        ..MULTISHIFT_FROM => form.iterate_with_two_shifts(active.clone()),
        _ => form.iterate_with_many_shifts(active.clone())?,
    };
    if has_converged {
        form.split_blocks(active);
    }
    Ok(has_converged)
}

/// A matrix under unitary similarities, and their product.
struct Similarity<'a, T> {
    h: &'a mut Square<T>,
    z: Option<&'a mut Square<T>>,
}

impl<T: Scalar> Similarity<'_, T> {
    /// The rows and columns that must follow a change within an unreduced block.
    fn reach(&self, block: Range<usize>) -> Range<usize> {
        if self.z.is_some() { 0..self.h.order() } else { block }
    }

    /// The unreduced block at the end of `span`, cut off by an exact zero.
    fn last_unreduced(&mut self, span: Range<usize>) -> Range<usize> {
        let Some(first) = (span.start + 1..span.end).rfind(|&k| self.is_negligible(k, span.end))
        else {
            return span;
        };
        self.h[(first, first - 1)] = T::zero();
        first..span.end
    }

    /// Ahues and Tisseur's test of the entry left of (k, k), which spares small eigenvalues.
    fn is_negligible(&self, k: usize, end: usize) -> bool {
        let h = &*self.h;
        let (below, last) = (size(h[(k, k - 1)]), size(h[(k, k)]));
        if below <= tiny::<T>() {
            return true;
        }
        let mut neighbours = size(h[(k - 1, k - 1)]) + last;
        if neighbours == 0.0 {
            let beside = [k - 1, k + 1].into_iter().filter(|i| (1..end).contains(i));
            neighbours = beside.map(|i| size(h[(i, i - 1)])).sum();
        }
        if below > ulp::<T>() * neighbours {
            return false;
        }
        let (above, gap) = (size(h[(k - 1, k)]), size(h[(k - 1, k - 1)] - h[(k, k)]));
        let scale = below.max(above) + last.max(gap);
        let product = |x: f64, y: f64| x.min(y) * (x.max(y) / scale);
        product(below, above) <= tiny::<T>().max(ulp::<T>() * product(last, gap))
    }

    /// Splits a block that has stalled at its weakest link, if that is nothing beside its largest
    /// entry. The test above can ask for more than sweeps deliver: a bulge underflows in tiny links,
    /// and equal diagonal entries cannot part by less than their last digit.
    fn cut_weakest_link(&mut self, block: Range<usize>) -> bool {
        let link = |k: &usize| size(self.h[(*k, k - 1)]);
        let weakest = (block.start + 1..block.end).min_by(|i, j| link(i).total_cmp(&link(j)));
        let entries = block.clone().flat_map(|j| &self.h.column(j)[block.clone()]);
        let largest = entries.fold(0.0, |largest, &it| size(it).max(largest));
        let cut = weakest.filter(|k| link(k) <= ulp::<T>() * largest);
        cut.inspect(|&k| self.h[(k, k - 1)] = T::zero()).is_some()
    }

    fn split_blocks(&mut self, span: Range<usize>) {
        let mut end = span.end;
        while end > span.start {
            let block = block_before(self.h, span.start, end);
            end = block.start;
            if block.len() == 2
                && let pair = TwoByTwo::at(self.h, end)
                && !pair.is_conjugate_pair
            {
                self.triangularize(end, pair.vector, pair.values.map(Scalar::convert));
            }
        }
    }

    /// Turns the block of order 2 at `k` so that `vector`, which belongs to `values[0]`, is first.
    fn triangularize(&mut self, k: usize, vector: [c64; 2], values: [T; 2]) {
        let [x, y] = leveled(vector);
        let norm = (x.norm_sqr() + y.norm_sqr()).sqrt();
        if norm > 0.0 {
            let [c, s]: [T; 2] = [x, y].map(|it| (it / norm).convert());
            self.transform(k, [[c, s], [-s.conj(), c.conj()]]);
        }
        [self.h[(k, k)], self.h[(k + 1, k + 1)]] = values;
        self.h[(k + 1, k)] = T::zero();
    }

    /// Applies the unitary matrix with these columns to the whole diagonal blocks from `k` on.
    fn transform<const M: usize>(&mut self, k: usize, columns: [[T; M]; M]) {
        #[inline(always)]
        fn times<T: Scalar, const M: usize>(x: [T; M], q: &[[T; M]; M]) -> [T; M] {
            std::array::from_fn(|j| (1..M).fold(x[0] * q[j][0], |sum, i| sum + x[i] * q[j][i]))
        }
        let (reach, conjugated) = (self.reach(k..k + M), columns.map(|it| it.map(T::conj)));
        vectorized(
            #[inline(always)]
            || {
                self.h.mix_rows(k, k..reach.end, |x| times(x, &conjugated));
                self.h.mix_columns(k, reach.start..k + M, |x| times(x, &columns));
                if let Some(z) = &mut self.z {
                    z.mix_columns(k, 0..z.order(), |x| times(x, &columns));
                }
            },
        )
    }

    /// Applies `u`, which has already been applied within a window of `block`, to all else.
    fn transform_around(&mut self, block: Range<usize>, window: Range<usize>, u: &mut Square<T>) {
        let (reach, h) = (self.reach(block), self.h.view());
        let mut targets = vec![
            (Side::Left, h.block(window.clone(), window.end..reach.end)),
            (Side::Right, h.block(reach.start..window.start, window.clone())),
        ];
        targets.extend(self.z.as_mut().map(|z| (Side::Right, z.view().block(.., window))));
        transform_on_host(u.view(), &targets);
    }
}
