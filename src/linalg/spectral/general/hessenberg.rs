//! The Hessenberg form of a matrix on the host, computed on any queue.

use super::square::Square;
use crate::base::{Part, Result, Scalar};
use crate::linalg::spectral::reductions;
use crate::linalg::{elements, host};
use crate::runtime::{Completion, Queue};
use std::ops::Range;

/// Replaces `a` with Qᴴ a Q, zeros included, and sets `q`, if there is one.
pub fn reduce<T: Scalar>(
    queue: &Queue,
    a: &mut Square<T>,
    active: Range<usize>,
    q: Option<&mut Square<T>>,
) -> Result<()> {
    let n = a.order();
    let tau = queue.workspace((n, 1))?;
    let tau = tau.vector();
    if let Some(q) = q {
        q.paste(0, a, 0..n);
        host::on_device(queue, Part::Full, q.view(), |q| {
            if active.len() < 3 {
                return elements::fill(queue, Part::Full, T::zero(), T::one(), q);
            }
            reductions::hessenberg(queue, q, active.clone(), tau)?;
            queue.copy(q, a.view(), Completion::Finished)?;
            reductions::hessenberg_q(queue, q, active, tau)
        })?;
    } else if active.len() >= 3 {
        host::on_device(queue, Part::Full, a.view(), |a| {
            reductions::hessenberg(queue, a, active, tau)
        })?;
    }
    (2..n).for_each(|first| a.column_mut(first - 2)[first..].fill(T::zero()));
    Ok(())
}
