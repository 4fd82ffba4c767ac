//! Products that are cut into tiles.

use super::{options, stored_parts};
use crate::backend::batched::products::{Product, Structure};
use crate::backend::gpu::kernels::{Grid, Source, launch, source};
use crate::backend::{Gpu, Lane, Properties};
use crate::base::{Op, Part, Result, Scalar};

static TILED: Source = source!("tiled_product.cu");

/// What a factor's stored columns run along, as in tiled_product.cu.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    AcrossLines,
    AlongLines,
    Mirrored,
}

impl Layout {
    fn of(part: Part, columns_are_lines: bool) -> Self {
        match part {
            Part::Full if columns_are_lines => Self::AlongLines,
            Part::Full => Self::AcrossLines,
            _ => Self::Mirrored,
        }
    }

    /// Of one slice in shared memory.
    fn bytes<T>(self, lines: usize, depth: usize) -> usize {
        match self {
            Self::AlongLines => (depth + 4) * lines * size_of::<T>(),
            _ => (lines * size_of::<T>() + 32) * depth,
        }
    }
}

#[derive(Clone, Copy)]
struct Tiling {
    tile: (usize, usize),
    team: (usize, usize),
    /// How many should fit the registers of a multiprocessor.
    blocks: usize,
}

const REAL_TILINGS: &[Tiling] = &[
    Tiling { tile: (16, 16), team: (16, 16), blocks: 16 },
    Tiling { tile: (32, 32), team: (32, 16), blocks: 8 },
    Tiling { tile: (48, 48), team: (48, 16), blocks: 5 },
    Tiling { tile: (64, 64), team: (32, 32), blocks: 3 },
    Tiling { tile: (128, 64), team: (64, 32), blocks: 2 },
];

const COMPLEX_TILINGS: &[Tiling] = &[
    Tiling { tile: (16, 16), team: (16, 16), blocks: 16 },
    Tiling { tile: (32, 32), team: (16, 16), blocks: 4 },
    Tiling { tile: (48, 48), team: (48, 16), blocks: 3 },
    Tiling { tile: (64, 64), team: (32, 32), blocks: 2 },
];

impl Tiling {
    /// The one with the least arithmetic and copying, those of empty entries and of idle
    /// multiprocessors included.
    fn best<T: Scalar>(product: &Product<T>, multiprocessors: usize) -> Self {
        let (m, n, _) = product.dimensions();
        let tilings = if T::IS_COMPLEX { COMPLEX_TILINGS } else { REAL_TILINGS };
        let suits = |tiling: &&Self| {
            product.structure == Structure::General || tiling.tile.0 == tiling.tile.1
        };
        let cost = |tiling: &&Self| {
            let (rows, cols) = tiling.tile;
            let blocks = (m.div_ceil(rows) * n.div_ceil(cols)).saturating_mul(product.c.count());
            blocks.max(multiprocessors).saturating_mul(rows * cols + 32 * (rows + cols))
        };
        *tilings.iter().filter(suits).min_by_key(cost).unwrap_or(&tilings[0])
    }

    fn threads(self) -> usize {
        32 * (self.tile.0 / self.team.0) * (self.tile.1 / self.team.1)
    }
}

impl Gpu {
    pub(super) fn tiled_product<T: Scalar>(
        &self,
        lane: Lane,
        device: &Properties,
        product: &Product<T>,
    ) -> Result<()> {
        let (m, n, k) = product.dimensions();
        let (op_a, op_b) = (product.a.0, product.b.0);
        let ([part_a, part_b, _], _) = stored_parts(product.structure);
        let layouts = (Layout::of(part_a, op_a != Op::None), Layout::of(part_b, op_b == Op::None));
        let tiling = Tiling::best(product, device.multiprocessors);
        let (rows, cols) = tiling.tile;
        let depth = if size_of::<T>() == 16 { 8 } else { 16 };
        let stage_bytes = layouts.0.bytes::<T>(rows, depth) + layouts.1.bytes::<T>(cols, depth);
        let stages = (device.shared_per_block_opt_in / stage_bytes).clamp(2, 3);
        let source = TILED.with([
            ("TILE_ROWS", rows),
            ("TILE_COLS", cols),
            ("TEAM_ROWS", tiling.team.0),
            ("TEAM_COLS", tiling.team.1),
            ("DEPTH", depth),
            ("STAGES", stages),
            ("A_LAYOUT", layouts.0 as usize),
            ("B_LAYOUT", layouts.1 as usize),
            ("MATRIX_UNIT", device.has_fast_matrix_unit().into()),
            ("BLOCKS", tiling.blocks),
        ]);
        let (down, across) = (m.div_ceil(rows), n.div_ceil(cols));
        let shared_bytes = stage_bytes * stages.min(k.div_ceil(depth));
        self.in_tiled_grids(product, (down * across, tiling.threads()), |[a, b, c], grid| {
            let grid = Grid { shared_bytes, ..grid };
            launch!(
                self,
                lane,
                source,
                c"tiled_product",
                grid,
                options(product),
                a,
                b,
                c,
                down,
                across
            )
        })
    }
}
