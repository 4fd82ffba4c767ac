//! The QR factorization, its mirror images LQ, QL and RQ, and least squares.

mod least_squares;

pub use least_squares::{first_zero_on_diagonal, solve};

use super::householder::{Form, Reflectors, Workbench, groups};
use crate::base::{Matrix, Op, Result, Scalar, Side, Vector};
use crate::runtime::Queue;

/// LAPACK's geqrf, gelqf, geqlf or gerqf. `tau` is contiguous, and as long as `a`'s shorter side.
pub fn factor<T: Scalar>(queue: &Queue, form: Form, a: Matrix<T>, tau: Vector<T>) -> Result<()> {
    assert!(tau.len() == a.rows().min(a.cols()) && tau.inc() == 1);
    if a.is_empty() {
        return Ok(());
    }
    form.as_qr(queue, a, tau, &|a| {
        let done = queue.run(|kernels, lane| kernels.fast_qr(lane, a, tau))?;
        done.map_or_else(|| factor_in_blocks(queue, a, tau), Ok)
    })
}

fn factor_in_blocks<T: Scalar>(queue: &Queue, a: Matrix<T>, tau: Vector<T>) -> Result<()> {
    let bench = Workbench::new(queue, tau.len(), a.cols())?;
    groups(tau.len(), bench.width()).try_for_each(|cols| {
        let (panel, tau) = (a.block(cols.start.., cols.clone()), tau.segment(cols.clone()));
        queue.run(|kernels, lane| kernels.factor_qr_panel(lane, panel, tau))?;
        let rest = a.block(cols.start.., cols.end..);
        if rest.is_empty() {
            return Ok(());
        }
        Reflectors::new(Form::QR, panel, tau).apply_with(&bench, Side::Left, Op::Adjoint, rest)
    })
}
