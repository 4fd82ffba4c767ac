//! Francis's iteration, for small matrices.

use super::Similarity;
use super::bulge::{Shifts, exceptional_shifts};
use crate::base::Scalar;
use crate::linalg::spectral::general::blocks::TwoByTwo;
use std::ops::Range;

const EXCEPTIONAL_EVERY: usize = 10;
/// After so many sweeps that deflate nothing, small eigenvalues are no longer spared.
const STALLED_AFTER: usize = 3 * EXCEPTIONAL_EVERY;
const MOST_SWEEPS_PER_ROW: usize = 30;

impl<T: Scalar> Similarity<'_, T> {
    /// Leaves blocks of order 1 and 2 over `span`. Returns whether it converged.
    pub(super) fn iterate_with_two_shifts(&mut self, mut span: Range<usize>) -> bool {
        let (n, most_sweeps) = (self.h.order(), MOST_SWEEPS_PER_ROW * span.len().max(10));
        let mut sweeps = 0;
        while !span.is_empty() {
            let block = self.last_unreduced(span.clone());
            if block.len() <= 2 {
                (span.end, sweeps) = (block.start, 0);
                continue;
            }
            if sweeps >= STALLED_AFTER && self.cut_weakest_link(block.clone()) {
                sweeps = 0;
                continue;
            }
            sweeps += 1;
            if sweeps > most_sweeps {
                return false;
            }
            let shifts = self.next_shifts(block.clone(), sweeps);
            self.chase(block.clone(), shifts, block.start..block.end - 1, &|_| 0..n);
        }
        true
    }

    fn next_shifts(&self, block: Range<usize>, sweeps: usize) -> Shifts {
        if sweeps.is_multiple_of(EXCEPTIONAL_EVERY) {
            let at_top = sweeps.is_multiple_of(2 * EXCEPTIONAL_EVERY);
            return exceptional_shifts(
                self.h,
                if at_top { block.start + 2 } else { block.end - 1 },
            );
        }
        let corner = TwoByTwo::at(self.h, block.end - 2);
        // Two different shifts can stall between two clusters, each shift serving one of them.
        let takes_both =
            corner.is_conjugate_pair || T::IS_COMPLEX && sweeps < EXCEPTIONAL_EVERY / 2;
        if takes_both { corner.values } else { [corner.values[1]; 2] }
    }
}
