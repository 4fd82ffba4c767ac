//! Size arrays on the GPU.

use crate::backend::batched::sizes::{BatchSizes, Finding, MOST_BOUNDS, SizeBound};
use crate::backend::gpu::kernels::{Grid, Packed, Source, launch, source};
use crate::backend::{Gpu, Lane};
use crate::base::{Result, Scalar};

static SIZES: Source = source!("sizes.cu");

impl BatchSizes for Gpu {
    fn survey(&self, lane: Lane, bounds: &[SizeBound]) -> Result<[Finding; MOST_BOUNDS]> {
        // The kernel has no use for a precision.
        type T = f32;
        let mut packed = [[0; 3]; MOST_BOUNDS];
        for (words, bound) in packed.iter_mut().zip(bounds) {
            let floor = bound.floor.map_or(0, |floor| floor.ptr().addr());
            *words = [bound.values.ptr().addr(), floor, bound.least as usize];
        }
        let (count, findings) = (bounds[0].values.len(), self.zeroed(lane, 1)?);
        let mut grid = Grid::linear(count.div_ceil(1024), 256).at_most(256);
        grid.blocks[1] = bounds.len();
        let bounds = Packed::value(packed);
        launch!(self, lane, SIZES, c"survey", grid, bounds, count, findings.vector().ptr())?;
        self.fetch(lane, findings.vector())
    }
}
