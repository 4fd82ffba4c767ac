//! Work on each entry of batches on the GPU.

use crate::backend::batched::elements::{BatchedElements, NewEntry};
use crate::backend::gpu::kernels::{Grid, Packed, Source, launch, source};
use crate::backend::{Gpu, Lane};
use crate::base::{Batch, Part, Result, Scalar};

static ELEMENTS: Source = source!("elements.cu");

const THREADS: usize = 256;
const COLUMNS_EACH: usize = 4;
const TRANSPOSED_TILE_ROWS: usize = 8;

/// The launch and the `Spread` of elements.cu, for tiles of at most `tallest` rows.
fn spread<T: Copy>(b: Batch<T>, tallest: usize) -> (Grid, Packed) {
    let rows = b.rows().next_power_of_two().min(tallest);
    let cols = b.cols().div_ceil(COLUMNS_EACH).next_power_of_two().min(THREADS / rows);
    let (down, across) = (b.rows().div_ceil(rows), b.cols().div_ceil(cols * COLUMNS_EACH));
    let tiles = down * across * b.count().div_ceil(THREADS / (rows * cols));
    let spread = [rows.ilog2() as usize, cols.ilog2() as usize, down, across, tiles];
    (Grid::linear(tiles, THREADS), Packed::value(spread))
}

impl<T: Scalar> BatchedElements<T> for Gpu {
    fn assign_members(&self, lane: Lane, part: Part, new: NewEntry<T>, b: Batch<T>) -> Result<()> {
        let (grid, spread) = spread(b, THREADS);
        match new {
            NewEntry::Constant { off_diagonal, diagonal } => {
                let [off_diagonal, diagonal] = [off_diagonal, diagonal].map(Packed::value);
                launch!(
                    self,
                    lane,
                    ELEMENTS,
                    c"fill",
                    grid,
                    spread,
                    part,
                    off_diagonal,
                    diagonal,
                    b
                )
            }
            NewEntry::CopyOf(a) => launch!(self, lane, ELEMENTS, c"copy", grid, spread, part, a, b),
            NewEntry::Plus(alpha, a) => {
                launch!(
                    self,
                    lane,
                    ELEMENTS,
                    c"add",
                    grid,
                    spread,
                    part,
                    Packed::value(alpha),
                    a,
                    b
                )
            }
        }
    }

    fn transpose_members(&self, lane: Lane, a: Batch<T>, b: Batch<T>) -> Result<()> {
        let tallest = TRANSPOSED_TILE_ROWS.max(THREADS / b.cols().next_power_of_two());
        let (grid, spread) = spread(b, tallest);
        launch!(self, lane, ELEMENTS, c"transpose", grid, spread, a, b)
    }
}
