//! MAGMA's interface, a file for each family of routines.

mod auxiliary;
mod band;
mod batched;
mod blas;
mod block_sizes;
mod cholesky;
mod constants;
mod copy;
mod device;
mod environment;
mod errors;
mod event;
mod helpers;
mod indefinite;
mod ldl_without_pivoting;
mod lu;
mod memory;
mod mixed;
mod orthonormalize;
mod pivoted_qr;
mod print;
mod qr;
mod queue;
mod square;
mod triangular;
mod workspace;
