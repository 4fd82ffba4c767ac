//! simple_gpu's interface. It has no error codes, so any failure goes to the abort policy.

mod blas;
mod memory;
mod streams;
