//! LU factorization of batches on the GPU.

mod shapes;

use super::grids::in_grids;
use crate::backend::batched::lu::{BatchedLu, Floor, Panels, Pivoting, Swaps};
use crate::backend::gpu::kernels::{Grid, Packed, Source, TEAM, launch, source};
use crate::backend::{Gpu, Lane, Platform, Properties};
use crate::base::{Batch, Result, Scalar, Side, Vector};
use num_traits::Zero;
use shapes::{OnChip, Strips};
use std::ptr::null_mut;

static SMALL: Source = source!("lu_small.cu");
static PANELS: Source = source!("lu_panels.cu");
static TALL: Source = source!("lu_tall.cu");
static UPDATE: Source = source!("lu_update.cu");
static SWAPS: Source = source!("lu_swaps.cu");

/// The width of panels that stay in global memory.
const TALL_WIDTH: usize = 4;
/// As in lu_swaps.cu.
const MOST_SWAP_STEPS: usize = 512;
const SWAP_BLOCKS_PER_MULTIPROCESSOR: usize = 16;

impl<T: Scalar> BatchedLu<T> for Gpu {
    fn lu_panel_width(&self, panels: Panels<T>) -> Result<usize> {
        let (device, shape) = (self.own_properties()?, panels.members.shape());
        Ok(match shapes::small_order::<T>(shape) {
            Some(order) => order,
            None => OnChip::widest::<T>(device, shape).map_or(TALL_WIDTH, |chip| chip.width),
        })
    }

    fn factor_panels(&self, lane: Lane, panels: Panels<T>, infos: Vector<i32>) -> Result<()> {
        in_grids(panels.members.count(), 1, |range| {
            self.factor_panels_in_grid(lane, panels.some(range.clone()), infos.segment(range))
        })
    }

    fn swap_lines(
        &self,
        lane: Lane,
        side: Side,
        Swaps { pivots, offset, first }: Swaps,
        reversed: bool,
        a: Batch<T>,
    ) -> Result<()> {
        let (count, steps) = (a.count(), pivots.rows());
        if side == Side::Right || steps <= 4 || a.rows() <= 16 {
            let grid = Grid::linear((count * side.order((a.cols(), a.rows()))).div_ceil(128), 128);
            return launch!(
                self,
                lane,
                SWAPS,
                c"swap_in_turn",
                grid,
                pivots,
                first,
                offset,
                reversed,
                a,
                side
            );
        }
        // Each block works out the permutation anew, so only a small batch shares out a member.
        let wanted_blocks = SWAP_BLOCKS_PER_MULTIPROCESSOR * self.own_properties()?.multiprocessors;
        let shares = (wanted_blocks / count).min(a.cols() / 32).max(1);
        let parts = steps.div_ceil(MOST_SWAP_STEPS);
        (0..parts).try_for_each(|turn| {
            let done = MOST_SWAP_STEPS * if reversed { parts - 1 - turn } else { turn };
            let pivots = pivots.block(done..steps.min(done + MOST_SWAP_STEPS), ..);
            let threads = a.rows().min(2 * pivots.rows()).next_multiple_of(TEAM);
            in_grids(count, shares, |range| {
                let (grid, first) = (Grid::linear(range.len() * shares, threads), first + done);
                let (pivots, a) = (pivots.members(range.clone()), a.members(range));
                launch!(
                    self,
                    lane,
                    SWAPS,
                    c"swap_at_once",
                    grid,
                    pivots,
                    first,
                    offset,
                    reversed,
                    a,
                    shares
                )
            })
        })
    }

    fn eliminate_at_once(&self, lane: Lane, panels: Panels<T>, b: Batch<T>) -> Result<bool> {
        let Panels { members: lower, offset, .. } = panels;
        let Some(shape) = Strips::updating::<T>(self.own_properties()?, lower.shape(), b.cols())
        else {
            return Ok(false);
        };
        let source = UPDATE.with([("COLUMNS", shape.columns), ("TILES", shape.tiles)]);
        let (pivots, strips) = (unpacked(panels).1, b.cols().div_ceil(shape.columns));
        // One very wide member among very many can ask for more blocks than a grid has.
        if b.count() * strips > i32::MAX as usize {
            return Ok(false);
        }
        let grid = Grid {
            shared_bytes: shape.shared_bytes,
            ..Grid::linear(b.count() * strips, shape.teams * TEAM)
        };
        launch!(self, lane, source, c"update_strips", grid, lower, pivots, offset, b, strips)?;
        Ok(true)
    }

    fn factor_and_solve_at_once(
        &self,
        lane: Lane,
        a: Panels<T>,
        infos: Vector<i32>,
        b: Batch<T>,
    ) -> Result<bool> {
        match shapes::small_order::<T>(a.members.shape()) {
            Some(order) if b.cols() == 1 && a.swaps().is_some() => {
                in_grids(b.count(), 1, |range| {
                    let (a, b) = (a.some(range.clone()), b.members(range.clone()));
                    self.factor_small(lane, order, a, infos.segment(range), Some(b))
                })
                .map(|()| true)
            }
            _ => Ok(false),
        }
    }
}

impl Gpu {
    fn own_properties(&self) -> Result<&Properties> {
        self.properties(self.current_device()?)
    }

    fn factor_panels_in_grid<T: Scalar>(
        &self,
        lane: Lane,
        panels: Panels<T>,
        infos: Vector<i32>,
    ) -> Result<()> {
        let Panels { members: a, offset, .. } = panels;
        if let Some(order) = shapes::small_order::<T>(a.shape()) {
            return self.factor_small(lane, order, panels, infos, None);
        }
        let (pivoted, pivots, floor) = unpacked(panels);
        let infos = infos.ptr();
        let Some(chip) = OnChip::widest::<T>(self.own_properties()?, a.shape()) else {
            let (source, grid) = (TALL.with([pivoted]), Grid::linear(a.count(), 1024));
            return launch!(
                self,
                lane,
                source,
                c"factor_tall",
                grid,
                a,
                pivots,
                floor,
                offset,
                infos
            );
        };
        let source = PANELS.with([
            ("N", chip.width),
            ("ROWS", chip.rows_each),
            ("TEAMS", chip.most_teams),
            ("PHASE", chip.phase),
            pivoted,
            ("BLOCKS", chip.blocks),
        ]);
        let grid =
            Grid { shared_bytes: chip.shared_bytes, ..Grid::linear(a.count(), chip.teams * TEAM) };
        launch!(self, lane, source, c"factor_panels", grid, a, pivots, floor, offset, infos)
    }

    fn factor_small<T: Scalar>(
        &self,
        lane: Lane,
        order: usize,
        panels: Panels<T>,
        infos: Vector<i32>,
        b: Option<Batch<T>>,
    ) -> Result<()> {
        let Panels { members: a, offset, .. } = panels;
        let (pivoted, pivots, floor) = unpacked(panels);
        // The larger variants take long to compile, so only the commonest use gets them all.
        let is_common = order <= 16 || (panels.swaps().is_some() && b.is_none());
        let order = if is_common { order } else { order.next_multiple_of(8) };
        let is_full = is_common && a.uniform_ld().is_some() && a.shape() == (order, order);
        let source = SMALL.with([
            ("N", order),
            pivoted,
            ("SOLVES", b.is_some().into()),
            ("IS_FULL", is_full.into()),
        ]);
        let grid = Grid::linear((a.count() * order.next_power_of_two()).div_ceil(128), 128);
        let (infos, b) = (infos.ptr(), b.unwrap_or(a));
        launch!(self, lane, source, c"factor_small", grid, a, pivots, floor, offset, infos, b)
    }
}

/// As in pivot.cuh.
#[repr(C)]
#[derive(Clone, Copy)]
struct KernelFloor<R> {
    each: *mut R,
    all: R,
}

/// The constant `PIVOTED`, the pivots (a batch of none without pivoting), and the floor.
fn unpacked<T: Scalar>(panels: Panels<T>) -> ((&'static str, usize), Batch<i32>, Packed) {
    let floor = match panels.pivoting {
        Pivoting::None(Floor::All(all)) => KernelFloor { each: null_mut(), all },
        Pivoting::None(Floor::Each(each)) => KernelFloor { each: each.ptr(), all: Zero::zero() },
        Pivoting::Partial(_) => KernelFloor { each: null_mut(), all: Zero::zero() },
    };
    // SAFETY: there are no members.
    let none = unsafe { Batch::strided(null_mut(), 0, 0, (0.into(), 0.into()), 1.into()) };
    let pivots = panels.swaps().map(|swaps| swaps.pivots);
    (("PIVOTED", pivots.is_some().into()), pivots.unwrap_or(none), Packed::value(floor))
}
