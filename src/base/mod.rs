//! What every layer shares: scalars, views, errors, settings, locks and host threads.

mod batch;
mod error;
mod flags;
pub mod fork;
mod half;
pub mod heap;
pub mod log;
pub mod packing;
mod reserve;
mod scalar;
pub mod settings;
pub mod team;
pub mod threads;
pub mod triangle;
mod view;

pub use batch::{Batch, Size};
pub use error::{Error, Result};
pub use flags::{Diag, Op, Part, Side, Symmetric, Symmetry, Triangular, Uplo};
pub use half::Half;
pub use scalar::{RealScalar, Scalar, c32, c64};
pub use view::{HostMatrix, Matrix, OnDevice, OnHost, Space, Vector, View};
