//! Braman, Byers and Mathias's iteration: chains of small bulges, moved through one window at a
//! time, so that most of the work is in matrix products.

use super::Similarity;
use super::bulge::{Shifts, exceptional_shifts};
use crate::base::{Result, Scalar, c64};
use crate::linalg::spectral::general::square::Square;
use std::ops::Range;

/// A block up to this order is finished in one window.
const WHOLE_WINDOW: usize = 80;
/// The rows from one bulge of a chain to the next.
const SPACING: usize = 3;
/// When this share of a window deflates, another look is cheaper than a sweep.
const PERCENT_TO_SKIP_SWEEP: usize = 14;
const EXCEPTIONAL_EVERY: usize = 6;
/// After so many sweeps in a row that deflate nothing, small eigenvalues are no longer spared.
const STALLED_AFTER: usize = 2 * EXCEPTIONAL_EVERY;
/// After so many, the plain iteration takes the block over.
const MOST_STALLS: usize = 30;

fn bulges_for(order: usize) -> usize {
    let most = if order < 3000 { 32 } else { 64 };
    most.min(order / (2 * order.ilog2() as usize))
}

impl<T: Scalar> Similarity<'_, T> {
    /// Leaves blocks of order 1 and 2 over `span`. Returns whether it converged.
    pub(super) fn iterate_with_many_shifts(&mut self, mut span: Range<usize>) -> Result<bool> {
        let mut stalls = 0;
        while !span.is_empty() {
            let block = self.last_unreduced(span.clone());
            if block.len() <= 2 || stalls > MOST_STALLS {
                if !self.iterate_with_two_shifts(block.clone()) {
                    return Ok(false);
                }
                (span.end, stalls) = (block.start, 0);
                continue;
            }
            if stalls >= STALLED_AFTER && self.cut_weakest_link(block.clone()) {
                stalls = 0;
                continue;
            }
            let bulges = bulges_for(block.len());
            let window = match block.len() {
                ..=WHOLE_WINDOW => block.len(),
                order => (order / 2).min(3 * bulges * (1 + stalls / EXCEPTIONAL_EVERY)),
            };
            let (deflated, estimates) = self.deflate_early(block.clone(), window)?;
            span.end -= deflated;
            stalls = if deflated == 0 { stalls + 1 } else { 0 };
            if 100 * deflated <= PERCENT_TO_SKIP_SWEEP * window {
                let mut shifts = paired::<T>(&estimates);
                if shifts.is_empty() || stalls % EXCEPTIONAL_EVERY == EXCEPTIONAL_EVERY - 1 {
                    let rows = (block.start + 2..span.end).rev().step_by(2);
                    shifts = rows.take(bulges).map(|k| exceptional_shifts(self.h, k)).collect();
                }
                shifts.truncate(bulges);
                self.sweep(block.start..span.end, &shifts)?;
            }
        }
        Ok(true)
    }

    fn sweep(&mut self, block: Range<usize>, shifts: &[Shifts]) -> Result<()> {
        let (chain, last_step) = (SPACING * shifts.len(), block.len() - 1);
        for time in (0..last_step + chain - SPACING).step_by(chain) {
            let steps_of = |bulge: usize| {
                let step = |time: usize| time.saturating_sub(SPACING * bulge).min(last_step);
                block.start + step(time)..block.start + step(time + chain)
            };
            let first = steps_of(shifts.len() - 1).start.saturating_sub(1).max(block.start);
            let window = first..block.end.min(steps_of(0).end + SPACING);
            let order = window.len();
            let (mut h, mut u) = (self.h.window(window.clone())?, Square::identity(order)?);
            let mut local = Similarity { h: &mut h, z: Some(&mut u) };
            for (bulge, &shifts) in shifts.iter().enumerate() {
                let Range { start, end } = steps_of(bulge);
                // Each bulge ahead has spread the identity two rows further down.
                let filled = |k: usize| start - first..order.min(k + 3 + 2 * bulge);
                local.chase(0..order, shifts, start - first..end - first, &filled);
            }
            self.h.paste(first, &h, 0..order);
            self.transform_around(block.clone(), window, &mut u);
        }
        Ok(())
    }
}

/// Keeps the order, as far as conjugates stay together.
fn paired<T: Scalar>(values: &[c64]) -> Vec<Shifts> {
    let (mut pairs, mut single) = (Vec::new(), None);
    for &value in values {
        if T::IS_COMPLEX || value.im == 0.0 {
            match single.take() {
                Some(other) => pairs.push([other, value]),
                None => single = Some(value),
            }
        } else if value.im > 0.0 {
            pairs.push([value, value.conj()]);
        }
    }
    pairs
}
