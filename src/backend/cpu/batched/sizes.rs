//! Size arrays on the host.

use crate::backend::batched::sizes::{ANY_BUT_ZERO, BatchSizes, Finding, MOST_BOUNDS, SizeBound};
use crate::backend::{Cpu, Lane};
use crate::base::{Result, Vector};

impl BatchSizes for Cpu {
    fn survey(&self, _: Lane, bounds: &[SizeBound]) -> Result<[Finding; MOST_BOUNDS]> {
        // SAFETY: the index is inside the vector, and this back end's device memory is the host's.
        let entry = |array: Vector<i32>, index| unsafe { *array.at(index) };
        let mut findings = [Finding::default(); MOST_BOUNDS];
        for (finding, bound) in findings.iter_mut().zip(bounds) {
            for index in 0..bound.values.len() {
                let value = entry(bound.values, index);
                let is_below_floor = bound.floor.is_some_and(|floor| value < entry(floor, index));
                finding.largest = finding.largest.max(value);
                let is_refused =
                    if bound.least == ANY_BUT_ZERO { value == 0 } else { value < bound.least };
                finding.is_broken |= i32::from(is_refused || is_below_floor);
            }
        }
        Ok(findings)
    }
}
