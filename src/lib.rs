//! MAGMA's C ABI and four smaller GPU interfaces on one runtime.
//!
//! A call goes one way: `abi` turns raw arguments into checked views, `linalg` picks the method,
//! `runtime` supplies devices, queues and memory, and `backend` runs it. `base` serves them all.

mod abi;
mod backend;
mod base;
mod linalg;
mod runtime;
