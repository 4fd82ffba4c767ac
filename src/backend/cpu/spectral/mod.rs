//! Eigenvalues and singular values on the host.

mod general;
mod hermitian;
mod jacobi;
mod reductions;
mod svd;
