//! Eigenvalues and singular values.

pub mod bidiagonal;
mod condensed;
pub mod general;
pub mod hermitian;
pub mod jacobi;
pub mod reductions;
pub mod scaling;
pub mod svd;
pub mod tridiagonal;

use crate::base::{Error, Result, settings};
use crate::runtime::{self, Queue};

/// The last order whose square is a 32-bit integer, as vendors' solvers need it to be.
pub const LARGEST_ORDER: usize = 46_340;

pub fn check_order(order: usize) -> Result<()> {
    if order > LARGEST_ORDER {
        return Err(Error::Limit(format!(
            "the order {order} is above the limit of {LARGEST_ORDER}"
        )));
    }
    Ok(())
}

/// Whether a problem of this order should stay off a GPU, given the order from which that wins.
pub fn suits_host(order: usize, crossover: usize) -> Result<bool> {
    Ok(order < crossover && runtime::backend()?.is_gpu() && !settings::get().portable_only)
}

/// Runs `work`, whose arrays are all on the host, wherever it will be faster.
pub fn on_best_queue<X>(
    order: usize,
    crossover: usize,
    work: impl FnOnce(&Queue) -> Result<X>,
) -> Result<X> {
    if suits_host(order, crossover)? { work(&Queue::on_host()?) } else { Queue::private(work) }
}
