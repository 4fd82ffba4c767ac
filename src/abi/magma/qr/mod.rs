//! The QR factorization, its Q, and least squares.

mod constrained;
mod explicit;
mod factor;
mod generate;
mod least_squares;
mod mirrored;
mod multiply;
mod reflectors;

use crate::abi::prelude::*;
use crate::base::Matrix;
use crate::linalg::qr::Split;

/// MagmaMaxGPUs.
const MOST_DEVICES: Int = 8;

/// Runs `work` on a private queue, unless there is nothing to do.
fn run_unless(is_trivial: bool, work: impl FnOnce(&Queue) -> Result<()>) -> Result<Status> {
    if !is_trivial {
        Queue::private(work)?;
    }
    Ok(Status::SUCCESS)
}

/// MAGMA's split form of `a`, with blocks of `nb` columns.
fn split<'a, T: Scalar>(
    a: Matrix<'a, T>,
    dt: Device<*mut T>,
    nb: usize,
    is_inverted: bool,
) -> Result<Split<'a, T>> {
    Ok(Split::new(a, dt.column(Split::stored_entries(a, nb))?.column(0), nb, is_inverted))
}

/// Q or its adjoint, which for a real Q is called its transpose.
pub fn plain_or_adjoint<T: Scalar>(trans: Arg<magma_trans_t>) -> Result<Op> {
    match (trans.get(), T::IS_COMPLEX) {
        (Ok(Op::None), _) => Ok(Op::None),
        (Ok(Op::Adjoint), true) | (Ok(Op::Transpose), false) => Ok(Op::Adjoint),
        (_, true) => Err(trans.illegal("is not MagmaNoTrans or MagmaConjTrans")),
        (_, false) => Err(trans.illegal("is not MagmaNoTrans or MagmaTrans")),
    }
}
