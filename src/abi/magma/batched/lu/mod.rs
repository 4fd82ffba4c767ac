//! LU factorization of batches, and what is solved with it.

mod factor;
mod solve;
mod variable;

use crate::abi::prelude::*;
use crate::backend::batched::lu::{Floor, Pivoting};

fn unpivoted<'a, T: Scalar>() -> Pivoting<'a, T> {
    Pivoting::None(Floor::All(T::real(0.0)))
}
