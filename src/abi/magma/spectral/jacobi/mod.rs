//! Singular values and Hermitian eigenvalues of batches.

mod eigen;
mod singular;

use crate::abi::prelude::*;
use crate::base::{Batch, Vector};

/// Empty members need no array of infos.
fn infos_of<'a, T: Copy>(a: Batch<T>, info_array: Device<*mut Int>) -> Result<Vector<'a, Int>> {
    let is_absent = a.is_empty() && info_array.value().is_null();
    info_array.each(if is_absent { 0 } else { a.count() })
}
