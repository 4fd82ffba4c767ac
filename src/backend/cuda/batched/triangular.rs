//! Triangular solves and products of batches on the GPU.

use crate::backend::batched::triangular::{BatchedTriangular, Triangles};
use crate::backend::cuda::kernels::{Grid, Packed, Source, launch, source};
use crate::backend::{Cuda, Lane};
use crate::base::{Batch, Result, Scalar};

static TRIANGULAR: Source = source!("triangular.cu");

impl<T: Scalar> BatchedTriangular<T> for Cuda {
    fn apply_triangles(&self, lane: Lane, alpha: T, a: Triangles<T>, b: Batch<T>) -> Result<()> {
        let sides = a.side.order((b.cols(), b.rows()));
        let (grid, alpha) =
            (Grid::linear((sides * b.count()).div_ceil(64), 64), Packed::value(alpha));
        launch!(
            self,
            lane,
            TRIANGULAR,
            c"solve",
            grid,
            a.side,
            a.op,
            a.diag,
            a.is_forward(),
            alpha,
            a.members,
            b
        )
    }
}
