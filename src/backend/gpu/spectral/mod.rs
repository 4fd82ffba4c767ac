//! Eigenvalues and singular values on the GPU.

mod general;
mod hermitian;
mod jacobi;
mod reductions;
mod svd;
