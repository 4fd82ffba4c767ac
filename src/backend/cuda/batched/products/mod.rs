//! Matrix products of batches on the GPU.

use crate::backend::batched::products::{BatchedProducts, Product, Structure};
use crate::backend::cuda::kernels::{Grid, Packed, Source, launch, source};
use crate::backend::{Cuda, Lane};
use crate::base::{Part, Result, Scalar, Symmetry};

static PLAIN: Source = source!("plain_product.cu");

impl<T: Scalar> BatchedProducts<T> for Cuda {
    fn multiply_batched(&self, lane: Lane, product: &Product<T>) -> Result<()> {
        let Product { structure, alpha, a: (op_a, a), b: (op_b, b), beta, c } = *product;
        let (part, symmetry) = match structure {
            Structure::RankK(symmetry, uplo) => (uplo.into(), symmetry),
            _ => (Part::Full, Symmetry::Symmetric),
        };
        let [alpha, beta] = [alpha, beta].map(Packed::value);
        let grid = Grid::linear(c.count(), 128);
        launch!(
            self,
            lane,
            PLAIN,
            c"plain_product",
            grid,
            part,
            symmetry,
            alpha,
            op_a,
            a,
            op_b,
            b,
            beta,
            c
        )
    }
}
