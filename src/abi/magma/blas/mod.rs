//! BLAS under its `magma_` and `magmablas_` names, and the helpers that go with it.

mod distribution;
mod distribution_v1;
mod general;
mod half;
mod host;
mod rotations;
mod several_devices;
mod symmetric;
mod symmetric_updates;
mod triangular;
mod vectors;
