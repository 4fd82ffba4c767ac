//! Products in half precision. cuBLAS's would assume more alignment than an element's.

use crate::backend::batched::products::{BatchedHalfProducts, Product};
use crate::backend::gpu::kernels::{Packed, Source, launch, source};
use crate::backend::{Gpu, Lane};
use crate::base::{Half, Result, Scalar};

static HALF: Source = source!("half_product.cu");

impl BatchedHalfProducts for Gpu {
    fn multiply_halves_batched(&self, lane: Lane, product: &Product<Half>) -> Result<()> {
        // That of the sums.
        type T = f32;
        let Product { alpha, a: (op_a, _), b: (op_b, _), beta, .. } = *product;
        let (m, n, _) = product.dimensions();
        let tile = m.max(n).next_power_of_two().clamp(16, 64);
        let (source, down, across) =
            (HALF.with([("TILE", tile)]), m.div_ceil(tile), n.div_ceil(tile));
        self.in_tiled_grids(product, (down * across, 2 * tile), |[a, b, c], grid| {
            let [alpha, beta] = [alpha, beta].map(|factor| Packed::value(factor.to_f32()));
            launch!(
                self,
                lane,
                source,
                c"half_product",
                grid,
                alpha,
                op_a,
                a,
                op_b,
                b,
                beta,
                c,
                down,
                across
            )
        })
    }
}
