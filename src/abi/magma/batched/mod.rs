//! Routines that work on many matrices at once.

mod band;
mod cholesky;
mod elements;
mod lu;
mod on_host;
mod pointers;
mod products;
mod qr;
mod triangular;
mod vectors;
