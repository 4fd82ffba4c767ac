//! LAPACK's auxiliary routines on the GPU.

use super::Gpu;
use super::kernels::{Argument, Grid, Packed, Source, launch, source};
use crate::backend::{Auxiliary, Counted, Diagonal, Lane, Measure, Strided, Tiles};
use crate::base::{Half, Matrix, Op, Part, Result, Scalar, Side, Uplo, Vector};

static SCALINGS: Source = source!("scalings.cu");
static REARRANGEMENTS: Source = source!("rearrangements.cu");
static NORMS: Source = source!("matrix_norms.cu");
static PRECISIONS: Source = source!("precisions.cu");

const THREADS: usize = 256;
/// Enough to fill any GPU several times over.
const PLENTY_OF_BLOCKS: usize = 8192;
/// The least length for which a slice of a column, or of a row, gets threads of its own.
const COLUMN_SLICE: usize = 16384;
const ROW_SLICE: usize = 128;

fn thread_for_each(items: usize) -> Grid {
    Grid::linear(items.div_ceil(THREADS), THREADS)
}

/// Adds a second dimension to a grid that is too small to fill the GPU.
fn sliced(mut grid: Grid, most_slices: usize) -> Grid {
    grid.blocks[1] = (PLENTY_OF_BLOCKS / grid.blocks[0]).min(most_slices).max(1);
    grid
}

/// No order of rows is an empty vector to the kernel.
fn row_order(rows: Option<Vector<i32>>) -> Packed {
    rows.map_or(Packed::value([0usize; 3]), Argument::pack)
}

impl<T: Scalar> Auxiliary<T> for Gpu {
    fn fill_band(
        &self,
        lane: Lane,
        (uplo, width): (Uplo, usize),
        off_diagonal: T,
        diagonal: T,
        a: Matrix<T>,
    ) -> Result<()> {
        let grid = Grid::entries((width, a.diagonal().len()));
        let [off, on] = [off_diagonal, diagonal].map(Packed::value);
        launch!(self, lane, SCALINGS, c"fill_band", grid, uplo, width, off, on, a)
    }

    fn multiply_rows(
        &self,
        lane: Lane,
        part: Part,
        factors: Vector<T::Real>,
        a: Matrix<T>,
    ) -> Result<()> {
        launch!(self, lane, SCALINGS, c"multiply_rows", Grid::entries(a.shape()), part, factors, a)
    }

    fn divide_lines(
        &self,
        lane: Lane,
        side: Side,
        divisors: Vector<T>,
        a: Matrix<T>,
    ) -> Result<()> {
        launch!(self, lane, SCALINGS, c"divide_lines", Grid::entries(a.shape()), side, divisors, a)
    }

    fn divide_by_pivot(
        &self,
        lane: Lane,
        (uplo, pivot): (Uplo, Matrix<T>),
        w: Matrix<T>,
        a: Matrix<T>,
    ) -> Result<()> {
        let grid = thread_for_each(a.rows());
        launch!(self, lane, SCALINGS, c"divide_by_pivot", grid, uplo, pivot, w, a)
    }

    fn copy_conjugated(&self, lane: Lane, x: Vector<T>, y: Vector<T>) -> Result<()> {
        launch!(self, lane, REARRANGEMENTS, c"copy_conjugated", thread_for_each(x.len()), x, y)
    }

    fn transpose_in_place(&self, lane: Lane, op: Op, a: Matrix<T>) -> Result<()> {
        launch!(self, lane, REARRANGEMENTS, c"transpose_in_place", Grid::entries(a.shape()), op, a)
    }

    fn mirror_tiles(&self, lane: Lane, uplo: Uplo, tiles: Tiles, a: Matrix<T>) -> Result<()> {
        let Tiles { order, count, step: (down, across) } = tiles;
        let (first, step) = (a.block(..order, ..order), down + across * a.ld());
        let grid = sliced(Grid::entries(first.shape()), count);
        launch!(
            self,
            lane,
            REARRANGEMENTS,
            c"mirror_tiles",
            grid,
            uplo.flipped(),
            count,
            step,
            first
        )
    }

    fn exchange_rows(
        &self,
        lane: Lane,
        pairs: Vector<[i32; 2]>,
        columns: usize,
        a: Strided<T>,
        b: Strided<T>,
    ) -> Result<()> {
        launch!(
            self,
            lane,
            REARRANGEMENTS,
            c"exchange_rows",
            Grid::linear(columns.div_ceil(64), 64),
            pairs,
            columns,
            a.entries.ptr(),
            a.down,
            a.across,
            b.entries.ptr(),
            b.down,
            b.across
        )
    }

    fn measure_columns(
        &self,
        lane: Lane,
        measure: Measure<T::Real>,
        (part, diagonal): Counted,
        a: Matrix<T>,
        results: Vector<T::Real>,
    ) -> Result<()> {
        let (kind, scale) = match measure {
            Measure::Largest => (0usize, T::real(1.0)),
            Measure::Sum => (1, T::real(1.0)),
            Measure::Squares(scale) => (2, scale),
        };
        let grid = sliced(Grid::linear(a.cols(), THREADS), a.rows() / COLUMN_SLICE);
        let measure_slices = |results: Matrix<T::Real>| {
            let (scale, diagonal) = (Packed::value(scale), diagonal as usize);
            launch!(
                self,
                lane,
                NORMS,
                c"measure_columns",
                grid,
                kind,
                scale,
                part,
                diagonal,
                a,
                results
            )
        };
        if grid.blocks[1] == 1 {
            return measure_slices(results.as_row());
        }
        let slices = lane.workspace::<T::Real>((grid.blocks[1], a.cols()))?;
        measure_slices(slices.matrix())?;
        let all = (Part::Full, Diagonal::Whole);
        self.measure_columns(lane, measure.of_results(), all, slices.matrix(), results)
    }

    fn sum_rows(
        &self,
        lane: Lane,
        (part, diagonal): Counted,
        a: Matrix<T>,
        sums: Vector<T::Real>,
    ) -> Result<()> {
        let grid = sliced(thread_for_each(a.rows()), a.cols() / ROW_SLICE);
        let sum_slices = |sums: Matrix<T::Real>| {
            launch!(self, lane, NORMS, c"sum_rows", grid, part, diagonal as usize, a, sums)
        };
        if grid.blocks[1] == 1 {
            return sum_slices(sums.as_column());
        }
        let slices = lane.workspace::<T::Real>((a.rows(), grid.blocks[1]))?;
        sum_slices(slices.matrix())?;
        self.sum_rows(lane, (Part::Full, Diagonal::Whole), slices.matrix(), sums)
    }

    fn count_nan_inf(&self, lane: Lane, part: Part, a: Matrix<T>) -> Result<[usize; 2]> {
        let counts = self.zeroed::<[usize; 2]>(lane, 1)?;
        let grid = Grid::entries(a.shape()).at_most(PLENTY_OF_BLOCKS);
        launch!(self, lane, NORMS, c"count_nan_inf", grid, part, a, counts.vector().ptr())?;
        self.fetch(lane, counts.vector())
    }

    fn narrow(
        &self,
        lane: Lane,
        part: Part,
        rows: Option<Vector<i32>>,
        a: Matrix<T>,
        b: Matrix<T::Single>,
    ) -> Result<bool> {
        let (overflowed, grid) = (self.zeroed::<i32>(lane, 1)?, Grid::entries(b.shape()));
        let flag = overflowed.vector();
        launch!(self, lane, PRECISIONS, c"narrow", grid, part, row_order(rows), a, b, flag.ptr())?;
        Ok(self.fetch(lane, flag)? != 0)
    }

    fn widen(
        &self,
        lane: Lane,
        part: Part,
        rows: Option<Vector<i32>>,
        a: Matrix<T::Single>,
        b: Matrix<T>,
    ) -> Result<()> {
        let grid = Grid::entries(b.shape());
        launch!(self, lane, PRECISIONS, c"widen", grid, part, row_order(rows), a, b)
    }

    fn narrow_to_half(&self, lane: Lane, a: Matrix<f32>, b: Matrix<Half>) -> Result<bool> {
        let (overflowed, grid) = (self.zeroed::<i32>(lane, 1)?, Grid::entries(b.shape()));
        launch!(self, lane, PRECISIONS, c"narrow_to_half", grid, a, b, overflowed.vector().ptr())?;
        Ok(self.fetch(lane, overflowed.vector())? != 0)
    }

    fn widen_from_half(&self, lane: Lane, a: Matrix<Half>, b: Matrix<f32>) -> Result<()> {
        launch!(self, lane, PRECISIONS, c"widen_from_half", Grid::entries(b.shape()), a, b)
    }
}
