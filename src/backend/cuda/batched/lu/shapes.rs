//! Which kernel takes which shape, and with what constants. Sizes fall into a few classes, which
//! bounds what is compiled.

use crate::backend::{Properties, knob};
use crate::base::Scalar;

pub const TEAM: usize = 32;
const REGISTERS: usize = 64 << 10;

/// The N of lu_small.cu for members of this shape.
pub fn small_order<T: Scalar>((rows, cols): (usize, usize)) -> Option<usize> {
    solvable_order(rows.max(cols)).filter(|&order| order <= knob("LU_SMALL", 32))
}

pub fn solvable_order(order: usize) -> Option<usize> {
    [2, 4, 8, 12, 16, 20, 24, 28, 32].into_iter().find(|&class| class >= order)
}

/// A launch of lu_panels.cu.
pub struct OnChip {
    pub width: usize,
    pub rows_each: usize,
    pub teams: usize,
    pub phase: usize,
    /// That should share a multiprocessor.
    pub blocks: usize,
    pub shared_bytes: usize,
}

impl OnChip {
    const WIDTHS: [usize; 6] = [4, 8, 16, 32, 48, 64];

    pub fn widest<T: Scalar>(device: &Properties, (rows, cols): (usize, usize)) -> Option<usize> {
        let most_bytes = knob("LU_PANEL_KB", 64) << 10;
        let fits = |width: usize| Self::new::<T>(device, rows, width).is_some();
        let is_good = |width: usize| {
            (rows * width * size_of::<T>() <= most_bytes || width <= knob("LU_LEAST", 16))
                && (width <= knob("LU_WIDTH", 64)
                    || (cols <= width && rows <= width && width <= knob("LU_LAST", 64)))
                && (width != 48 || cols <= 96)
        };
        Self::WIDTHS.into_iter().rfind(|&width| is_good(width) && fits(width))
    }

    pub fn holding<T: Scalar>(device: &Properties, (rows, cols): (usize, usize)) -> Option<Self> {
        let wide_enough = Self::WIDTHS.into_iter().filter(|&width| width >= cols);
        wide_enough.filter_map(|width| Self::new::<T>(device, rows, width)).next()
    }

    fn new<T: Scalar>(device: &Properties, rows: usize, width: usize) -> Option<Self> {
        let row_registers = width * size_of::<T>() / 4;
        let most_data = knob("LU_DATA", 128);
        let mut rows_each =
            if rows > TEAM && 2 * row_registers <= most_data { knob("LU_ROWS", 2) } else { 1 };
        while rows.div_ceil(rows_each) > 16 * TEAM
            || (rows >= 256
                && rows_each < knob("LU_MANY", 1)
                && 2 * rows_each * row_registers <= most_data)
        {
            rows_each *= 2;
        }
        let teams = rows.div_ceil(rows_each * TEAM);
        let registers =
            (rows_each * (row_registers + 4) + knob("LU_SPARE", 36)).next_multiple_of(8);
        let phase =
            if width > 32 { knob("LU_PHASE", 8) } else { knob("LU_NARROW_PHASE", 4).min(width) };
        let pitch = ((width + phase) * size_of::<T>() / 16 - 1) | 1;
        let board_bytes = 64 * teams.next_power_of_two() + 4 * width;
        let shared_bytes = 4 * rows_each * teams * TEAM + board_bytes + 16 * pitch * rows;
        let blocks = (REGISTERS / (registers * teams.next_power_of_two() * TEAM)).min(16);
        let fits = rows_each <= 8
            && rows_each * row_registers <= most_data
            && blocks > 0
            && shared_bytes <= device.shared_per_block_opt_in;
        fits.then_some(Self { width, rows_each, teams, phase, blocks, shared_bytes })
    }
}

/// A launch of lu_update.cu.
pub struct Strips {
    pub columns: usize,
    pub tiles: usize,
    pub teams: usize,
    pub blocks: usize,
    pub shared_bytes: usize,
}

impl Strips {
    const TILE: usize = 16;

    pub fn updating<T: Scalar>(
        device: &Properties,
        (rows, depth): (usize, usize),
        cols: usize,
    ) -> Option<Self> {
        let parts = size_of::<T>() / size_of::<T::Real>();
        let has_fast_doubles = matches!(device.capability, (8..=10, 0));
        let (mut columns, mut tiles) = (knob("LU_COLUMNS", 32) / parts, knob("LU_TILES", 2));
        if cols <= columns / 2 && columns > 8 {
            columns /= 2;
        }
        while rows > 16 * tiles * Self::TILE {
            (columns, tiles) =
                (if columns * tiles * parts >= 64 { columns / 2 } else { columns }, tiles * 2);
        }
        let teams = rows.div_ceil(tiles * Self::TILE);
        let blocks = (knob("LU_WARPS", 16) / teams.next_power_of_two()).max(1);
        let shared_bytes = depth.next_multiple_of(Self::TILE) * (Self::TILE * size_of::<T>() + 4);
        let fits = has_fast_doubles && columns >= 8 && tiles <= 4 && depth <= knob("LU_DEPTH", 256);
        fits.then_some(Self { columns, tiles, teams, blocks, shared_bytes })
    }
}
