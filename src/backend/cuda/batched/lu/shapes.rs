//! Which kernel takes which shape, and with what constants. Sizes fall into a few classes, which
//! bounds what is compiled.

use crate::backend::{Properties, knob};
use crate::base::Scalar;

pub const TEAM: usize = 32;
const REGISTERS: usize = 64 << 10;

/// The N of lu_small.cu for members of this shape.
pub fn small_order<T: Scalar>((rows, cols): (usize, usize)) -> Option<usize> {
    solvable_order(rows.max(cols))
        .filter(|&order| order <= knob("LU_SMALL", if size_of::<T>() == 16 { 16 } else { 32 }))
}

pub fn solvable_order(order: usize) -> Option<usize> {
    [2, 4, 8, 12, 16, 20, 24, 28, 32].into_iter().find(|&class| class >= order)
}

/// Only the GPUs for data centres have quick tensor cores for double precision.
fn has_fast_doubles(device: &Properties) -> bool {
    matches!(device.capability, (8..=10, 0))
}

/// A launch of lu_blocked.cu.
pub struct Blocked {
    pub height: usize,
    /// That a lane has of the last panel of the widest member.
    pub fewest_rows: usize,
    pub teams: usize,
    pub blocks: usize,
    pub shared_bytes: usize,
}

impl Blocked {
    fn height(rows: usize) -> Option<usize> {
        [32, 48, 64, 96, 128]
            .into_iter()
            .find(|&height| height >= rows && height <= knob("LU_HEIGHT", 128))
    }

    fn column_bytes<T: Scalar>(height: usize) -> usize {
        size_of::<T>() * height + (2 * size_of::<T>()).min(16)
    }

    pub fn widest<T: Scalar>(device: &Properties, rows: usize) -> Option<usize> {
        let height = Self::height(rows).filter(|_| has_fast_doubles(device))?;
        let bytes = (knob("LU_BLOCKED_KB", 74) << 10).min(device.shared_per_block_opt_in - 1024);
        Some(bytes / Self::column_bytes::<T>(height) / 16 * 16)
    }

    pub fn holding<T: Scalar>(device: &Properties, (rows, cols): (usize, usize)) -> Option<Self> {
        let widest = Self::widest::<T>(device, rows).filter(|&widest| cols <= widest)?;
        let height = Self::height(rows)?;
        let shared_bytes = cols.next_multiple_of(8) * Self::column_bytes::<T>(height);
        let teams = if height > 64 { knob("LU_TALL_TEAMS", 4) } else { knob("LU_TEAMS", 2) };
        let registers =
            height.div_ceil(TEAM).max(2) * 2 * size_of::<T>() + knob("LU_BLOCKED_SPARE", 64);
        let blocks = (REGISTERS / (registers * teams * TEAM)).min(16);
        let fewest_rows = height.saturating_sub(widest) / TEAM + 1;
        Some(Self { height, fewest_rows, teams, blocks, shared_bytes })
    }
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
        let most_bytes = knob("LU_PANEL_KB", 128) << 10;
        let fits = |width: usize| Self::new::<T>(device, rows, width).is_some();
        let is_good = |width: usize| {
            (rows * width * size_of::<T>() <= most_bytes || width <= knob("LU_LEAST", 16))
                && (width <= knob("LU_WIDTH", 32)
                    || (cols <= width && rows <= width && width <= knob("LU_LAST", 32)))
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
            if rows > TEAM && 2 * row_registers <= most_data { knob("LU_ROWS", 1) } else { 1 };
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
        let shared_bytes = depth.next_multiple_of(Self::TILE) * (Self::TILE * size_of::<T>() + 4)
            + knob("LU_STAGED", 1) * (rows | 1) * columns * size_of::<T>();
        let fits = has_fast_doubles(device)
            && columns >= 8
            && shared_bytes + (10 << 10) <= device.shared_per_block_opt_in
            && tiles <= 4
            && depth <= knob("LU_DEPTH", 128);
        fits.then_some(Self { columns, tiles, teams, blocks, shared_bytes })
    }
}
