//! Routines that work on many matrices at once.

mod band;
mod cholesky;
mod elements;
mod lu;
mod pointers;
mod products;
mod qr;
mod triangular;
mod vectors;
