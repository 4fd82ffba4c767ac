//! Batches that are too long for one grid. Most of their kernels do not stride, to save registers.

use crate::base::Result;
use std::ops::Range;

/// What a grid holds on any GPU, however large the blocks: HIP counts its threads in 32 bits.
pub const SAFE_BLOCKS: usize = u32::MAX as usize / 1024;

/// Calls `launch` on as many members at a time as one grid holds, if each takes at most so many
/// blocks. A member that needs more than `SAFE_BLOCKS` goes alone.
pub fn in_grids(
    count: usize,
    blocks_each: usize,
    launch: impl FnMut(Range<usize>) -> Result<()>,
) -> Result<()> {
    let at_once = (SAFE_BLOCKS / blocks_each).max(1);
    (0..count).step_by(at_once).map(|first| first..count.min(first + at_once)).try_for_each(launch)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_take_every_member_once_and_stay_within_32_bits() -> Result<()> {
        let cases = [(1, 1), (SAFE_BLOCKS + 1, 1), (i32::MAX as usize, 3), (5, SAFE_BLOCKS)];
        for (count, blocks_each) in cases {
            let mut done = 0;
            in_grids(count, blocks_each, |range| {
                assert_eq!(range.start, done);
                assert!((1..1 << 32).contains(&(range.len() * blocks_each * 1024)));
                done = range.end;
                Ok(())
            })?;
            assert_eq!(done, count);
        }
        Ok(())
    }
}
