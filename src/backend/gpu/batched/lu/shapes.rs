//! Which kernel takes which shape, and with what constants. Sizes fall into a few classes, which
//! bounds what is compiled.

use crate::backend::Properties;
use crate::backend::gpu::kernels::TEAM;
use crate::base::Scalar;

const MOST_TEAMS: usize = 16;
const REGISTERS: usize = 64 << 10;

fn is_real<T: Scalar>() -> bool {
    size_of::<T>() == size_of::<T::Real>()
}

/// The N of lu_small.cu for members of this shape.
pub fn small_order<T: Scalar>((rows, cols): (usize, usize)) -> Option<usize> {
    let most = if size_of::<T>() == 16 { 24 } else { 32 };
    let order = rows.max(cols);
    (order <= most).then(|| if order <= 2 { 2 } else { order.next_multiple_of(4) })
}

/// A launch of lu_panels.cu.
pub struct OnChip {
    pub width: usize,
    pub rows_each: usize,
    pub teams: usize,
    pub most_teams: usize,
    pub phase: usize,
    /// That should share a multiprocessor.
    pub blocks: usize,
    pub shared_bytes: usize,
}

impl OnChip {
    /// Beyond those that hold the panel.
    const SPARE_REGISTERS: usize = 36;

    /// For panels of this height. Its width may be less than `cols`.
    pub fn widest<T: Scalar>(device: &Properties, (rows, cols): (usize, usize)) -> Option<Self> {
        // One team needs no barrier, which pays for the registers of two long rows.
        let suits_one_team = is_real::<T>() && rows <= 2 * TEAM && (33..=48).contains(&cols);
        let alone = suits_one_team.then(|| Self::new::<T>(device, rows, 48, 2)).flatten();
        let rows_each = rows.div_ceil(MOST_TEAMS * TEAM).next_power_of_two();
        let fitting = |width| Self::new::<T>(device, rows, width, rows_each);
        let widths: &[usize] = if cols <= 8 { &[8, 4] } else { &[32, 16, 8, 4] };
        alone.or_else(|| widths.iter().copied().find_map(fitting))
    }

    fn new<T: Scalar>(
        device: &Properties,
        rows: usize,
        width: usize,
        rows_each: usize,
    ) -> Option<Self> {
        let teams = rows.div_ceil(rows_each * TEAM);
        let registers = rows_each * (width * size_of::<T>() / 4 + 4) + Self::SPARE_REGISTERS;
        let resident_teams = REGISTERS / (registers.next_multiple_of(8) * TEAM);
        let is_many = teams > 4 && resident_teams >= MOST_TEAMS;
        let most_teams = if is_many { MOST_TEAMS } else { teams.next_power_of_two() };
        // A phase's loop holds 16 bytes' worth of steps, so short ones make for much code.
        let phase = if width > 32 || size_of::<T>() == 4 { width.min(8) } else { 4 };
        let pitch = ((width + phase) * size_of::<T>() / 16 - 1) | 1;
        let board_bytes = 64 * most_teams + 4 * width;
        let shared_bytes = 4 * rows_each * teams * TEAM + board_bytes + 16 * pitch * rows;
        let blocks = (resident_teams / most_teams).min(16);
        let fits = registers < 256 && blocks > 0 && shared_bytes <= device.shared_per_block_opt_in;
        fits.then_some(Self { width, rows_each, teams, most_teams, phase, blocks, shared_bytes })
    }
}

/// A launch of lu_update.cu.
pub struct Strips {
    pub columns: usize,
    pub tiles: usize,
    pub teams: usize,
    pub shared_bytes: usize,
}

impl Strips {
    const TILE: usize = 16;
    /// With a wider panel, the batched product is quicker.
    const MOST_DEPTH: usize = 128;

    pub fn updating<T: Scalar>(
        device: &Properties,
        (rows, depth): (usize, usize),
        cols: usize,
    ) -> Option<Self> {
        // Only the GPUs for data centres have quick tensor cores for double precision.
        let has_fast_doubles = device.has_fast_matrix_unit();
        let tiles = [2, 4].into_iter().find(|tiles| rows <= MOST_TEAMS * tiles * Self::TILE);
        let tiles = tiles.filter(|&tiles| tiles == 2 || is_real::<T>())?;
        let widest = if is_real::<T>() { 64 } else { 32 } / tiles;
        let columns = if tiles == 2 && cols <= widest / 2 { widest / 2 } else { widest };
        let teams = rows.div_ceil(tiles * Self::TILE);
        let shared_bytes = depth.next_multiple_of(Self::TILE) * (Self::TILE * size_of::<T>() + 4);
        let fits = has_fast_doubles && depth <= Self::MOST_DEPTH;
        fits.then_some(Self { columns, tiles, teams, shared_bytes })
    }
}
