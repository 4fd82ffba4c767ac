//! Qᴴ A Q = T, for a Hermitian A and a real tridiagonal T.

use super::panel::{Panel, WIDTH};
use super::{Condensed, condense};
use crate::base::{Matrix, Op, Result, Scalar, Symmetric, Symmetry, Uplo, Vector};
use crate::linalg::blas;
use crate::linalg::householder::groups;
use crate::runtime::Queue;
use std::ops::Range;

/// LAPACK's hetrd.
pub fn tridiagonal<T: Scalar>(
    queue: &Queue,
    uplo: Uplo,
    a: Matrix<T>,
    tau: Vector<T>,
) -> Result<Condensed<T::Real>> {
    let tau = tau.segment(..a.order().saturating_sub(1));
    let make_diagonal_real = || {
        queue.unless(!T::IS_COMPLEX || a.is_empty(), |kernels, lane| {
            kernels.make_real(lane, a.diagonal())
        })
    };
    make_diagonal_real()?;
    condense(queue, uplo.into(), uplo, a, &|| {
        if tau.is_empty()
            || queue.run(|kernels, lane| kernels.fast_tridiagonal(lane, uplo, a, tau))?.is_some()
        {
            return Ok(());
        }
        reduce_in_panels(queue, uplo, a, tau).and_then(|()| make_diagonal_real())
    })
}

/// Within a panel the matrix is A - V Wᴴ - W Vᴴ.
fn reduce_in_panels<T: Scalar>(
    queue: &Queue,
    uplo: Uplo,
    a: Matrix<T>,
    tau: Vector<T>,
) -> Result<()> {
    let (n, one) = (a.order(), T::one());
    let (panel, factors) = (Panel::new(queue, n)?, queue.workspace((n, 2 * WIDTH))?);
    let (v, w) = (factors.matrix().block(.., ..WIDTH), factors.matrix().block(.., WIDTH..));
    // The upper triangle is reduced from its last column backwards.
    let mirror = |span: Range<usize>, len: usize| match uplo {
        Uplo::Lower => span,
        Uplo::Upper => len - span.end..len - span.start,
    };
    let trailing = |rest: &Range<usize>| {
        Symmetric::new(Symmetry::Hermitian, uplo, a.block(rest.clone(), rest.clone()))
    };
    for steps in groups(n - 1, WIDTH) {
        for (k, step) in steps.clone().enumerate() {
            let [own, rows, rest] = [step..step + 1, step..n, step + 1..n].map(|it| mirror(it, n));
            for (left, right) in [(v, w), (w, v)] {
                let deferred = (left.block(rows.clone(), ..k), right.block(own.clone(), ..k));
                panel.subtract(deferred, a.block(rows.clone(), own.clone()))?;
            }
            let (v, w) = (v.block(rest.clone(), ..), w.block(rest.clone(), ..));
            let (line, kept) =
                (a.column(own.start).segment(rest.clone()), mirror(0..1, rest.len()).start);
            let tau = tau.segment(mirror(step..step + 1, n - 1));
            let (weighted, new) = (panel.reflect(line, kept, tau, v.column(k))?, w.column(k));
            blas::symv(queue, one, trailing(&rest), weighted, T::zero(), new)?;
            for (left, right) in [(v, w), (w, v)] {
                panel.subtract_product(
                    one,
                    (left.block(.., ..k), right.block(.., ..k)),
                    weighted,
                    new,
                )?;
            }
            let half = T::from_real(T::real(0.5));
            panel.subtract_product(half, (v.block(.., k..=k), new.as_column()), weighted, new)?;
        }
        let rest = mirror(steps.end..n, n);
        let [v, w] = [v, w].map(|it| it.block(rest.clone(), ..steps.len()));
        blas::syr2k(queue, -one, (Op::None, v), w, one, trailing(&rest))?;
    }
    Ok(())
}
