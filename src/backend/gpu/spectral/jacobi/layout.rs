//! Where a member's columns live, and how threads share them.

use crate::backend::Properties;
use crate::backend::gpu::kernels::{Grid, Source, TEAM};

/// The launch bounds of the kernels that hold a column in registers, and of those that do not.
const MOST_HOLDING_THREADS: usize = 512;
const MOST_THREADS: usize = 1024;
/// Small members share a block of about this size.
const SMALL_MEMBERS_THREADS: usize = 128;
/// What a lane may hold of the rows that decide a rotation.
const HELD_BYTES: usize = 128;
/// The width of all the banks of shared memory.
const BANK_BYTES: usize = 128;
/// The static shared memory of `block_any` on HIP.
const VOTE_BYTES: usize = 128;
/// How many rows a lane may hold. Few choices make few kernels.
const HELD_ROWS: [usize; 6] = [4, 8, 12, 16, 24, 32];

/// As in crew.cuh. The sizes count entries.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Layout {
    /// Members in a block.
    crews: usize,
    groups: usize,
    /// The rows that decide the rotations, and all the rows, with their padding.
    top_rows: usize,
    rows: usize,
    ld: usize,
    /// Each crew's shared memory.
    stride: usize,
}

pub struct Plan {
    pub layout: Layout,
    /// The entries of global memory that each member needs: none if it fits on the chip.
    pub room: usize,
    lanes: usize,
    /// The TOP and BELOW of sweeps.cuh.
    held: (usize, usize),
    entry_bytes: usize,
}

impl Plan {
    /// For `count` members that are not wide, with `below` more rows that follow the rotations.
    pub fn new<T>(device: &Properties, shape: (usize, usize), below: usize, count: usize) -> Self {
        let capacity = (device.shared_per_block_opt_in - VOTE_BYTES) / size_of::<T>();
        let held = Self::holding::<T>(shape, below).filter(|it| it.layout.stride <= capacity);
        let mut plan = held.unwrap_or_else(|| Self::streaming::<T>(shape, below, capacity));
        let crews = SMALL_MEMBERS_THREADS / (plan.layout.groups * plan.lanes);
        let spread_out = count.div_ceil(device.multiprocessors);
        plan.layout.crews = crews.min(capacity / plan.layout.stride).min(spread_out).max(1);
        plan
    }

    /// A group for each pair of columns, of as few lanes as can hold one.
    fn holding<T>((rows, cols): (usize, usize), below: usize) -> Option<Self> {
        let pairs = cols.div_ceil(2);
        let fewest = |bytes: usize| rows.div_ceil(bytes / size_of::<T>()).next_power_of_two();
        let fits = |lanes: &usize| *lanes <= TEAM && pairs * lanes <= MOST_HOLDING_THREADS;
        // The rows below need registers too.
        let best = if below > 0 { HELD_BYTES / 2 } else { HELD_BYTES };
        let lanes = [best, HELD_BYTES].map(fewest).into_iter().find(fits)?;
        let top = HELD_ROWS.into_iter().find(|held| held * lanes >= rows)?;
        let below = [0, 2, top].into_iter().find(|held| held * lanes >= below)?;
        let plan = Self::on_chip::<T>(lanes, pairs, cols, (top, below));
        Some(Self { held: (top, below), ..plan })
    }

    fn streaming<T>((rows, cols): (usize, usize), below: usize, capacity: usize) -> Self {
        let pairs = cols.div_ceil(2);
        let lanes = if pairs * TEAM > MOST_THREADS { TEAM / 2 } else { TEAM };
        let groups = pairs.div_ceil(pairs.div_ceil(MOST_THREADS / lanes));
        let each_lane = (rows.div_ceil(lanes), below.div_ceil(lanes));
        let mut plan = Self::on_chip::<T>(lanes, groups, cols, each_lane);
        if plan.layout.stride > capacity {
            (plan.room, plan.layout.stride) = (2 * pairs * plan.layout.ld, 2 * cols);
        }
        plan
    }

    fn on_chip<T>(lanes: usize, groups: usize, cols: usize, (top, below): (usize, usize)) -> Self {
        // Neighbouring groups, in one crew or two, then use different banks.
        let (ld, banks) = (lanes * ((top + below) | 1), BANK_BYTES / size_of::<T>());
        let needed = 2 * cols + cols.next_multiple_of(2) * ld;
        let stride = needed + (groups * ld % banks + banks - needed % banks) % banks;
        let (top_rows, rows) = (lanes * top, lanes * (top + below));
        let layout = Layout { crews: 1, groups, top_rows, rows, ld, stride };
        Self { layout, room: 0, lanes, held: (0, 0), entry_bytes: size_of::<T>() }
    }

    pub fn holds_columns(&self) -> bool {
        self.held.0 > 0
    }

    pub fn variant(&self, source: Source) -> Source {
        source.with([("LANES", self.lanes), ("TOP", self.held.0), ("BELOW", self.held.1)])
    }

    pub fn grid(&self, count: usize) -> Grid {
        let Layout { crews, groups, stride, .. } = self.layout;
        let threads = (crews * groups * self.lanes).next_multiple_of(TEAM);
        let shared_bytes = crews * stride * self.entry_bytes;
        Grid { shared_bytes, ..Grid::linear(count.div_ceil(crews), threads) }
    }
}
