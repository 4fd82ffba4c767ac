//! Batches on the GPU.

mod band;
mod cholesky;
mod elements;
mod lu;
mod pointers;
mod products;
mod qr;
mod sizes;
mod triangular;
mod vectors;
