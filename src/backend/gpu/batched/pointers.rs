//! Arrays of pointers on the GPU.

use crate::backend::batched::pointers::{BatchPointers, Origins, Place};
use crate::backend::gpu::kernels::{Grid, Packed, Source, launch, source};
use crate::backend::{Gpu, Lane};
use crate::base::{Result, Scalar, Vector};

static POINTERS: Source = source!("pointers.cu");

/// The kernels have no use for a precision.
type T = f32;

impl BatchPointers for Gpu {
    fn find_addresses(
        &self,
        lane: Lane,
        origins: Origins,
        place: Place,
        addresses: Vector<usize>,
    ) -> Result<()> {
        let (grid, place) =
            (Grid::linear(addresses.len().div_ceil(256), 256), Packed::value(place));
        match origins {
            Origins::After { first, stride, offsets } => {
                let offsets = Packed::value(offsets);
                launch!(
                    self,
                    lane,
                    POINTERS,
                    c"locate_after",
                    grid,
                    first,
                    stride,
                    offsets,
                    place,
                    addresses
                )
            }
            Origins::Listed(list) | Origins::ListedOrNull(list) => {
                let nulls = matches!(origins, Origins::ListedOrNull(_));
                launch!(self, lane, POINTERS, c"locate_listed", grid, list, nulls, place, addresses)
            }
        }
    }

    fn append_largest(&self, lane: Lane, sizes: Vector<i32>) -> Result<()> {
        let (grid, count) = (Grid::linear(1, 1024), sizes.len() - 1);
        launch!(self, lane, POINTERS, c"append_largest", grid, sizes.ptr(), count)
    }
}
