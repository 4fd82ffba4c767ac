//! Aggressive early deflation: eigenvalues of a trailing window that have already converged.
//!
//! In the window's Schur basis, the one entry that ties it to the rest spreads into a column, the
//! spike. An eigenvalue is done if its part of the spike is negligible.

use super::{Similarity, decompose};
use crate::backend::transform_on_host;
use crate::base::{Result, Scalar, Side, c64};
use crate::linalg::spectral::general::blocks::{block_before, eigenvalues};
use crate::linalg::spectral::general::hessenberg;
use crate::linalg::spectral::general::numbers::{size, tiny, ulp};
use crate::linalg::spectral::general::square::Square;
use crate::runtime::Queue;
use std::ops::Range;

impl<T: Scalar> Similarity<'_, T> {
    /// Looks at the last `order` rows of an unreduced block. Returns how many of them have split
    /// off, and the eigenvalues of the others, the most promising shifts first.
    pub(super) fn deflate_early(
        &mut self,
        block: Range<usize>,
        order: usize,
    ) -> Result<(usize, Vec<c64>)> {
        let (first, window) = (block.end - order, block.end - order..block.end);
        let (mut t, mut v) = (self.h.window(window.clone())?, Square::identity(order)?);
        if !decompose(&mut t, 0..order, Some(&mut v))? {
            return Ok((0, Vec::new()));
        }
        let tie = if first > block.start { self.h[(first, first - 1)] } else { T::zero() };
        let kept = Similarity { h: &mut t, z: Some(&mut v) }.sink_converged(size(tie));
        let estimates = eigenvalues(&t, 0..kept);
        if kept == order {
            return Ok((0, estimates));
        }
        let tie = if kept > 0 { restore_hessenberg(&mut t, &mut v, tie, kept)? } else { T::zero() };
        if first > block.start {
            self.h[(first, first - 1)] = tie;
        }
        self.h.paste(first, &t, 0..order);
        self.transform_around(block, window, &mut v);
        Ok((order - kept, estimates))
    }

    /// Reorders a window's Schur form so that what has converged is last, and counts the rest.
    fn sink_converged(&mut self, tie: f64) -> usize {
        let mut unseen = 0..self.h.order();
        while !unseen.is_empty() {
            let block = block_before(self.h, unseen.start, unseen.end);
            if self.has_converged(block.clone(), tie) {
                unseen.end = block.start;
            } else {
                unseen.start = self.raise(block, unseen.start).end;
            }
        }
        unseen.end
    }

    fn has_converged(&self, block: Range<usize>, tie: f64) -> bool {
        let (t, v) = (&*self.h, self.z.as_ref().expect("a window has its vectors"));
        let (k, last) = (block.start, block.end - 1);
        let mut value = size(t[(last, last)]);
        if k < last {
            value = size(t[(k, k)] + t[(last, last)]) / 2.0
                + size(t[(k, last)]).sqrt() * size(t[(last, k)]).sqrt();
        }
        let allowed = tiny::<T>().max(ulp::<T>() * if value == 0.0 { tie } else { value });
        block.into_iter().all(|j| tie * size(v[(0, j)]) <= allowed)
    }
}

/// Folds the first `kept` entries of the spike back into one, which it returns.
fn restore_hessenberg<T: Scalar>(
    t: &mut Square<T>,
    v: &mut Square<T>,
    tie: T,
    kept: usize,
) -> Result<T> {
    let order = t.order();
    let (mut bordered, mut q) = (Square::zeros(order + 1)?, Square::zeros(order + 1)?);
    bordered.paste(1, t, 0..order);
    (0..kept).for_each(|i| bordered[(i + 1, 0)] = tie * v[(0, i)].conj());
    hessenberg::reduce(&Queue::on_host()?, &mut bordered, 0..kept + 1, Some(&mut q))?;
    t.paste(0, &bordered, 1..order + 1);
    let targets = [(Side::Right, v.view().block(.., ..kept))];
    transform_on_host(q.view().block(1..=kept, 1..=kept), &targets);
    Ok(bordered[(1, 0)])
}
