//! Eigenvalues and singular values.

mod block_sizes;
mod general;
mod hermitian;
mod jacobi;
mod reductions;
mod svd;
