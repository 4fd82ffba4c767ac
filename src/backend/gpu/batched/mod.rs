//! Batches on the GPU.

mod band;
mod cholesky;
mod elements;
pub(super) mod grids;
mod lu;
mod pointers;
mod products;
mod qr;
mod sizes;
mod triangular;
mod vectors;
