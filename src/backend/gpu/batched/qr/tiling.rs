//! How tiled.cu spreads a member over a block of threads.

use crate::backend::Properties;
use crate::backend::gpu::kernels::TEAM;
use crate::base::{Result, Scalar};

const TILE: usize = 8;

/// The constants of tiled.cu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiling {
    pub teams: usize,
    slots: usize,
    strips: usize,
    stages: usize,
    blocks: usize,
}

/// Teams, slots, strips and blocks for each multiprocessor, by rising number of rows. Each leaves
/// the tiles enough registers on Hopper.
#[rustfmt::skip]
const BY_PRECISION: [&[[usize; 4]]; 4] = [
    &[[1, 4, 1, 24], [1, 6, 2, 12], [1, 8, 2, 8], [1, 12, 2, 8], [2, 8, 4, 4], [4, 8, 4, 2],
      [8, 8, 4, 1], [8, 16, 1, 1]],
    &[[1, 4, 1, 24], [1, 6, 2, 16], [1, 8, 2, 12], [1, 12, 2, 8], [2, 8, 2, 6], [4, 8, 4, 2],
      [8, 8, 4, 1], [8, 16, 2, 1]],
    &[[1, 4, 1, 12], [1, 6, 2, 8], [2, 4, 2, 6], [4, 4, 2, 3], [4, 6, 2, 2], [8, 6, 2, 1],
      [8, 16, 1, 1]],
    &[[1, 3, 1, 16], [1, 4, 2, 12], [1, 6, 2, 8], [2, 4, 2, 6], [2, 8, 2, 4], [4, 8, 2, 2],
      [8, 8, 2, 1], [8, 16, 1, 1]],
];

/// A tall member that gets one strip at a time is better served by GEMM beyond this many columns.
const WIDEST_PANEL: usize = 32;
/// The kernel's static shared memory is less than this.
const STATIC_SHARED_BYTES: usize = 24 << 10;

impl Tiling {
    pub fn choose<T: Scalar>(device: &Properties, shape: (usize, usize)) -> Option<Self> {
        // The others have no tensor cores for double precision, or only token ones.
        if !device.has_fast_matrix_unit() {
            return None;
        }
        let table = BY_PRECISION[T::PRECISION];
        let &[teams, slots, strips, blocks] =
            table.iter().find(|[teams, slots, ..]| teams * slots * TILE >= shape.0)?;
        if teams > 1 && strips == 1 && shape.1 > WIDEST_PANEL {
            return None;
        }
        // Two stages, if they take at most 128 KB.
        let stages = if teams * slots * size_of::<T>() <= 1024 { 2 } else { 1 };
        let tiling = Self { teams, slots, strips, stages, blocks };
        let bytes = tiling.shared_bytes::<T>(shape) + STATIC_SHARED_BYTES;
        (bytes <= device.shared_per_block_opt_in).then_some(tiling)
    }

    /// Itself, unless it has several strips and `spills`. Where the strips move up on one side of a
    /// branch, the compilers of CUDA 12 and 13 can lose the store of a spilled tile. A single strip
    /// never moves.
    pub fn made_safe(self, spills: impl FnOnce(Self) -> Result<bool>) -> Result<Self> {
        let is_unsafe = self.strips > 1 && spills(self)?;
        Ok(if is_unsafe { Self { strips: 1, blocks: 1, ..self } } else { self })
    }

    pub fn constants(self) -> [(&'static str, usize); 5] {
        [
            ("TEAMS", self.teams),
            ("SLOTS", self.slots),
            ("STRIPS", self.strips),
            ("STAGES", self.stages),
            ("BLOCKS", self.blocks),
        ]
    }

    /// The kernel's `Memory`, and a triangular factor for each strip that has a later one.
    pub fn shared_bytes<T: Scalar>(self, (rows, cols): (usize, usize)) -> usize {
        let wide = if T::IS_COMPLEX { 16 } else { 8 };
        let weights = if self.teams == 1 { 1 } else { (self.teams + 1) * self.strips };
        let triangles = rows.div_ceil(TILE).min(cols.div_ceil(TILE) - 1);
        let vectors = self.stages * self.teams * self.slots;
        2 * TEAM * (vectors * size_of::<T>() + (weights + triangles) * wide)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strips_that_spill_never_move() -> Result<()> {
        // This one gave wrong factors on an H100.
        let tight = Tiling { teams: 2, slots: 8, strips: 2, stages: 2, blocks: 8 };
        assert_eq!(tight.made_safe(|_| Ok(false))?, tight);
        assert_eq!(tight.made_safe(|_| Ok(true))?, Tiling { strips: 1, blocks: 1, ..tight });
        Ok(())
    }
}
