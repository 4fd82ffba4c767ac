//! MAGMA's interface, a file for each family of routines.

mod blas3;
mod block_sizes;
mod constants;
mod copy;
mod device;
mod environment;
mod errors;
mod event;
mod helpers;
mod indefinite;
mod memory;
mod print;
mod queue;
mod workspace;
