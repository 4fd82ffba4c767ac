//! Triangular solves and products of batches on the GPU.

use crate::backend::batched::triangular::{Action, BatchedTriangular, Triangles};
use crate::backend::gpu::kernels::{Grid, Packed, Source, TEAM, launch, source};
use crate::backend::{Gpu, Lane, MatrixUnit, Platform, Properties};
use crate::base::{Batch, Diag, Op, Result, Scalar, Side};

static ONE_SIDE: Source = source!("one_side.cu");
static SMALL: Source = source!("small.cu");
static MANY_SIDES: Source = source!("many_sides.cu");

/// How many of one_side.cu's teams fit.
const TEAMS_PER_MULTIPROCESSOR: usize = 16;

/// The `Orientation` of lower_system.cuh.
fn orientation<T>(a: &Triangles<T>, b_by_rows: bool, increment: isize) -> Packed {
    let a_by_rows = (a.op != Op::None) ^ (a.side == Side::Right);
    let flags = [a_by_rows, b_by_rows, a.is_forward(), a.op == Op::Adjoint, a.diag == Diag::Unit];
    let mut words = [increment; 6];
    words[..5].copy_from_slice(&flags.map(isize::from));
    Packed::value(words)
}

/// The size class of a triangle that lies in a group of lanes.
fn lanes_for(order: usize) -> usize {
    order.next_power_of_two().clamp(4, TEAM)
}

/// The largest order for small.cu, whose right-hand sides must fit in registers.
fn largest_small<T>() -> usize {
    TEAM.min(256 / size_of::<T>())
}

#[derive(Clone, Copy)]
enum Method {
    OneSide,
    Small,
    ManySides,
}

impl Method {
    fn choose<T: Scalar>(device: &Properties, a: &Triangles<T>, b: Batch<T>) -> Self {
        let (order, sides) = a.order_and_sides(b);
        // Only the models for data centres are as fast in double precision as single needs.
        let has_matrix_unit = match size_of::<T::Real>() {
            8 => device.matrix_unit != MatrixUnit::Absent,
            _ => device.has_fast_matrix_unit(),
        };
        if a.action == Action::Multiply {
            return Self::Small;
        }
        if sides <= (order / 8).clamp(1, 3) {
            Self::OneSide
        } else if has_matrix_unit && order > largest_small::<T>() {
            Self::ManySides
        } else {
            Self::Small
        }
    }
}

/// What every kernel here is given.
struct Systems<'a, T> {
    orientation: Packed,
    alpha: Packed,
    a: Batch<'a, T>,
    b: Batch<'a, T>,
    order: usize,
    sides: usize,
}

impl Gpu {
    fn solve_each_side<T: Scalar>(&self, lane: Lane, systems: Systems<T>) -> Result<()> {
        let Systems { orientation, alpha, a, b, order, sides } = systems;
        let device = self.properties(self.current_device()?)?;
        let (width, items) = (lanes_for(order), b.count() * sides);
        let team_bytes = TEAM * (width + 1) * size_of::<T>();
        // Teams share a system only to fill the device, since they then wait for each other.
        let wanted = TEAMS_PER_MULTIPROCESSOR * device.multiprocessors / items;
        let possible = order.div_ceil(TEAM).min(device.shared_per_block_opt_in / team_bytes);
        let sharers = wanted.min(possible).clamp(1, 8);
        let alone = if width < TEAM { 4 } else { 2 };
        let teams = if sharers > 1 { sharers } else { alone };
        let blocks = if sharers > 1 { items } else { items.div_ceil(teams * TEAM / width) };
        let grid = Grid { shared_bytes: teams * team_bytes, ..Grid::linear(blocks, teams * TEAM) };
        let source = ONE_SIDE.with([("WIDTH", width)]);
        launch!(self, lane, source, c"solve", grid, orientation, alpha, a, b, sides, sharers > 1)
    }

    fn apply_small<T: Scalar>(
        &self,
        lane: Lane,
        action: Action,
        systems: Systems<T>,
    ) -> Result<()> {
        let Systems { orientation, alpha, a, b, order, sides } = systems;
        let n = lanes_for(order);
        // A block's tiles must fit in static shared memory.
        let threads = if n * size_of::<T>() < 256 { 128 } else { 64 };
        let chunks = sides.div_ceil(n);
        let solves = usize::from(action == Action::Solve);
        let source = SMALL.with([("N", n), ("THREADS", threads), ("SOLVES", solves)]);
        let grid = Grid::linear((b.count() * chunks).div_ceil(threads / n), threads);
        launch!(self, lane, source, c"apply", grid, orientation, alpha, a, b, chunks)
    }

    fn solve_many_sides<T: Scalar>(&self, lane: Lane, systems: Systems<T>) -> Result<()> {
        const SIDES_PER_TEAM: usize = 16;
        const MOST_TEAMS: usize = 4;
        let Systems { orientation, alpha, a, b, order, sides } = systems;
        let height = if T::IS_COMPLEX || order <= 32 { 32 } else { 64 };
        let all_teams = sides.div_ceil(SIDES_PER_TEAM);
        let chunks = all_teams.div_ceil(MOST_TEAMS);
        let grid = Grid::linear(b.count() * chunks, all_teams.div_ceil(chunks) * TEAM);
        let source = MANY_SIDES.with([("HEIGHT", height)]);
        launch!(self, lane, source, c"solve", grid, orientation, alpha, a, b, chunks)
    }
}

impl<T: Scalar> BatchedTriangular<T> for Gpu {
    fn largest_triangles(&self, a: Triangles<T>, b: Batch<T>) -> Result<usize> {
        // Two of the kernels take any order, but gemm spreads a large member over more of the GPU.
        Ok(match Method::choose(self.properties(self.current_device()?)?, &a, b) {
            Method::OneSide => 2048,
            Method::Small => largest_small::<T>(),
            Method::ManySides => 256,
        })
    }

    fn apply_triangles(&self, lane: Lane, alpha: T, a: Triangles<T>, b: Batch<T>) -> Result<()> {
        let (order, sides) = a.order_and_sides(b);
        let (orientation, alpha) =
            (orientation(&a, a.side == Side::Right, 1), Packed::value(alpha));
        let systems = Systems { orientation, alpha, a: a.members, b, order, sides };
        match Method::choose(self.properties(self.current_device()?)?, &a, b) {
            Method::OneSide => self.solve_each_side(lane, systems),
            Method::Small => self.apply_small(lane, a.action, systems),
            Method::ManySides => self.solve_many_sides(lane, systems),
        }
    }

    fn solve_vectors(&self, lane: Lane, a: Triangles<T>, x: Batch<T>, inc: isize) -> Result<()> {
        let (orientation, alpha) = (orientation(&a, true, inc), Packed::value(T::one()));
        let systems = Systems { orientation, alpha, a: a.members, b: x, order: x.cols(), sides: 1 };
        self.solve_each_side(lane, systems)
    }
}
