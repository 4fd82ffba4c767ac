//! Eigenvalues and singular values on the host.

pub mod general;
mod hermitian;
mod jacobi;
mod reductions;
mod svd;
