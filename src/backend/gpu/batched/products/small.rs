//! Products so small that a block takes several.

use super::options;
use crate::backend::batched::products::{Product, Structure};
use crate::backend::gpu::batched::grids::in_grids;
use crate::backend::gpu::kernels::{Grid, Source, launch, source};
use crate::backend::{Gpu, Lane};
use crate::base::{Result, Scalar};

static SMALL: Source = source!("small_product.cu");

pub const LARGEST: usize = 16;
const THREADS: usize = 128;

/// Few columns to a thread give long runs of addresses, and many save loads from shared memory.
fn most_columns<T>(size: usize) -> usize {
    match (size, size_of::<T>()) {
        (..=4, 8..) => 2,
        (9.., 4) => 8,
        _ => 4,
    }
}

impl Gpu {
    pub(super) fn small_product<T: Scalar>(&self, lane: Lane, product: &Product<T>) -> Result<()> {
        let Product { structure, a: (_, a), b: (_, b), c, .. } = *product;
        let (m, n, k) = product.dimensions();
        let is_uniform = [a, b, c].iter().all(|it| it.uniform_ld().is_some());
        let is_plain = structure == Structure::General && is_uniform && m == n && n == k;
        let size = if is_plain { n } else { m.max(n).max(k).next_multiple_of(4) };
        let column_step = size.div_ceil(most_columns::<T>(size));
        let (columns, member_threads) = (size.div_ceil(column_step), size * column_step);
        let members = (THREADS / member_threads).max(1);
        let source = SMALL.with([
            ("SIZE", size),
            ("COLUMNS", columns),
            ("MEMBERS", members),
            ("IS_PLAIN", is_plain.into()),
        ]);
        in_grids(c.count(), 1, |range| {
            let grid = Grid::linear(range.len().div_ceil(members), members * member_threads);
            let [a, b, c] = [a, b, c].map(|it| it.members(range.clone()));
            launch!(self, lane, source, c"small_product", grid, options(product), a, b, c)
        })
    }
}
