//! How tiled.cu spreads a member over a block of threads.

use super::TEAM;
use crate::backend::{Properties, knob};
use crate::base::Scalar;

const TILE: usize = 8;

/// The constants of tiled.cu.
#[derive(Clone, Copy)]
pub struct Tiling {
    pub teams: usize,
    slots: usize,
    strips: usize,
    stages: usize,
    blocks: usize,
}

/// Teams, slots, strips and blocks for each multiprocessor, by rising number of rows.
const REAL: &[[usize; 4]] = &[
    [1, 3, 4, 16],
    [1, 4, 4, 16],
    [1, 6, 2, 16],
    [1, 8, 2, 12],
    [2, 6, 4, 4],
    [2, 8, 4, 4],
    [4, 6, 4, 2],
    [4, 8, 4, 2],
    [8, 6, 4, 1],
    [8, 8, 4, 1],
    [8, 12, 2, 1],
    [8, 16, 2, 1],
];
const COMPLEX: &[[usize; 4]] = &[
    [1, 3, 2, 12],
    [1, 4, 2, 12],
    [1, 6, 2, 8],
    [2, 4, 2, 6],
    [2, 6, 2, 4],
    [2, 8, 2, 4],
    [4, 6, 2, 2],
    [4, 8, 2, 2],
    [8, 6, 2, 1],
    [8, 8, 2, 1],
    [8, 16, 1, 1],
];

impl Tiling {
    pub fn choose<T: Scalar>(
        device: &Properties,
        shape: (usize, usize),
        _count: usize,
    ) -> Option<Self> {
        // The others have no tensor cores for double precision, or only token ones.
        if !matches!(device.capability, (8..=10, 0)) {
            return None;
        }
        let table = if T::IS_COMPLEX { COMPLEX } else { REAL };
        let &[teams, slots, strips, blocks] =
            table.iter().find(|[teams, slots, ..]| teams * slots * TILE >= shape.0)?;
        let code = knob("QR", 0);
        let [teams, slots, strips, blocks] = if code == 0 {
            [teams, slots, strips, blocks]
        } else {
            [code / 1000000, code / 10000 % 100, code / 100 % 100, code % 100]
        };
        if shape.1 > knob("QR_WIDEST", usize::MAX) || (strips == 1 && shape.1 > 32) {
            return None;
        }
        // The kernel's static shared memory is less than this.
        let room = device.shared_per_block_opt_in.saturating_sub(24 << 10);
        let tilings =
            [knob("QR_STAGES", 2), 1].map(|stages| Self { teams, slots, strips, stages, blocks });
        tilings.into_iter().find(|tiling| tiling.shared_bytes::<T>(shape) <= room)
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
