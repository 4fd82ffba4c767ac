//! Work on each entry of a matrix, on the GPU.

use super::Gpu;
use super::kernels::{Grid, Packed, Source, launch, source};
use crate::backend::{Elements, Lane};
use crate::base::{Matrix, Op, Part, Result, Scalar};

static ELEMENTS: Source = source!("elements.cu");

/// Enough to fill any GPU, and few enough that their atomic updates cost nothing.
const REDUCTION_BLOCKS: usize = 4096;

impl<T: Scalar> Elements<T> for Gpu {
    fn copy_part(&self, lane: Lane, part: Part, a: Matrix<T>, b: Matrix<T>) -> Result<()> {
        launch!(self, lane, ELEMENTS, c"copy_part", Grid::entries(a.shape()), part, a, b)
    }

    fn fill_part(
        &self,
        lane: Lane,
        part: Part,
        off_diagonal: T,
        diagonal: T,
        a: Matrix<T>,
    ) -> Result<()> {
        let [off_diagonal, diagonal] = [off_diagonal, diagonal].map(Packed::value);
        launch!(
            self,
            lane,
            ELEMENTS,
            c"fill_part",
            Grid::entries(a.shape()),
            part,
            off_diagonal,
            diagonal,
            a
        )
    }

    fn scale_part(&self, lane: Lane, part: Part, factor: T::Real, a: Matrix<T>) -> Result<()> {
        launch!(
            self,
            lane,
            ELEMENTS,
            c"scale_part",
            Grid::entries(a.shape()),
            part,
            Packed::value(factor),
            a
        )
    }

    fn transpose_part(
        &self,
        lane: Lane,
        part: Part,
        op: Op,
        a: Matrix<T>,
        b: Matrix<T>,
    ) -> Result<()> {
        let grid = Grid::linear(a.rows().div_ceil(32) * a.cols().div_ceil(32), 128);
        launch!(self, lane, ELEMENTS, c"transpose_part", grid, part, op, a, b)
    }

    fn largest_part(&self, lane: Lane, part: Part, a: Matrix<T>) -> Result<T::Real> {
        let result = self.zeroed::<f64>(lane, 1)?;
        let grid = Grid::entries(a.shape()).at_most(REDUCTION_BLOCKS);
        launch!(self, lane, ELEMENTS, c"find_largest_part", grid, part, a, result.vector().ptr())?;
        Ok(T::real(self.fetch(lane, result.vector())?))
    }
}
