//! Matrix products of batches on the GPU.

mod half;
mod small;
mod tiled;
mod vendor;

use super::grids::{SAFE_BLOCKS, in_grids};
use crate::backend::batched::products::{BatchedProducts, Product, Structure};
use crate::backend::gpu::kernels::{Grid, Packed};
use crate::backend::{Gpu, Lane, Platform};
use crate::base::{Batch, Error, Op, Part, Result, Scalar, Side, Symmetry};

/// `ProductOptions` of product.cuh.
#[repr(C, align(16))]
#[derive(Clone, Copy)]
struct Options<T> {
    factors: [T; 2],
    reaches: [[i32; 2]; 3],
    flags: [i32; 3],
}

/// The parts of `a`, `b` and `c` that are stored, and how they give the rest.
fn stored_parts(structure: Structure) -> ([Part; 3], Symmetry) {
    use Part::Full;
    match structure {
        Structure::General => ([Full; 3], Symmetry::Symmetric),
        Structure::SymmetricFactor(Side::Left, symmetry, uplo) => {
            ([uplo.into(), Full, Full], symmetry)
        }
        Structure::SymmetricFactor(Side::Right, symmetry, uplo) => {
            ([Full, uplo.into(), Full], symmetry)
        }
        Structure::RankK(symmetry, uplo) | Structure::Rank2K(symmetry, uplo) => {
            ([Full, Full, uplo.into()], symmetry)
        }
    }
}

fn options<T: Scalar>(product: &Product<T>) -> Packed {
    let (parts, symmetry) = stored_parts(product.structure);
    let reach = |part, cut_by| if part == cut_by { 0 } else { i32::MAX };
    let reaches = parts.map(|part| [reach(part, Part::Lower), reach(part, Part::Upper)]);
    let flags = [product.a.0 as i32, product.b.0 as i32, symmetry as i32];
    Packed::value(Options { factors: [product.alpha, product.beta], reaches, flags })
}

/// The same factor on the left with no terms, so that it is not read.
fn without_terms<T: Copy>((op, a): (Op, Batch<T>)) -> (Op, Batch<T>) {
    (op, if op == Op::None { a.block(.., ..0) } else { a.block(..0, ..) })
}

impl Gpu {
    /// Calls `launch` on the matrices of as many members at a time as one grid holds. A member's
    /// tiles must fit in one.
    fn in_tiled_grids<T: Copy>(
        &self,
        product: &Product<T>,
        (tiles, threads): (usize, usize),
        launch: impl Fn([Batch<T>; 3], Grid) -> Result<()>,
    ) -> Result<()> {
        if tiles > SAFE_BLOCKS && tiles > self.most_blocks(threads)? {
            let (m, n) = product.c.shape();
            return Err(Error::NotSupported(format!("a batched product of {m} x {n} entries")));
        }
        in_grids(product.c.count(), tiles, |range| {
            let matrices =
                [product.a.1, product.b.1, product.c].map(|it| it.members(range.clone()));
            launch(matrices, Grid::linear(range.len() * tiles, threads))
        })
    }

    fn most_blocks(&self, threads: usize) -> Result<usize> {
        let device = self.properties(self.current_device()?)?;
        Ok((device.most_threads_per_grid / threads).min(i32::MAX as usize))
    }

    fn add_one_product<T: Scalar>(&self, lane: Lane, product: &Product<T>) -> Result<()> {
        let (m, n, k) = product.dimensions();
        if m.max(n).max(k) <= small::LARGEST {
            return self.small_product(lane, product);
        }
        let device = self.properties(self.current_device()?)?;
        self.vendor_product(lane, device, product)
            .unwrap_or_else(|| self.tiled_product(lane, device, product))
    }
}

impl<T: Scalar> BatchedProducts<T> for Gpu {
    fn multiply_batched(&self, lane: Lane, product: &Product<T>) -> Result<()> {
        let Product { structure, alpha, a, b, .. } = *product;
        if alpha.is_zero() {
            return self.add_one_product(lane, &Product { a: without_terms(a), ..*product });
        }
        self.add_one_product(lane, product)?;
        let Structure::Rank2K(symmetry, _) = structure else { return Ok(()) };
        let (alpha, beta) = (symmetry.mirror(alpha), T::one());
        self.add_one_product(
            lane,
            &Product { alpha, a: (a.0, b.1), b: (b.0, a.1), beta, ..*product },
        )
    }
}
