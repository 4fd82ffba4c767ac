//! Reductions to tridiagonal, bidiagonal and Hessenberg form. A GPU takes only large matrices, so
//! the two sides of A P = Q B are compared on a few random vectors.

use super::{SIDES, workspace_len};
use crate::check::Outcome;
use crate::check::dense::{Dense, ZERO};
use crate::check::options::LOWER;
use crate::check::residuals::Judge;
use crate::check::scalar::Scalar;
use crate::check::stored::Place;
use crate::check::trial::{Info, Trial};

pub fn cases<T: Scalar>(t: &Trial) {
    t.note(tridiagonal::<T>(t));
    t.note(bidiagonal::<T>(t));
    t.note(hessenberg::<T>(t));
}

/// As the arguments of `Dense::reflect`.
type Unitary<'a> = (&'a Dense, &'a Dense, usize);

fn is_reduction<T: Scalar>(t: &Trial, a: &Dense, q: Unitary, b: &Dense, p: Unitary) -> Outcome {
    let times = |(v, tau, shift): Unitary, x: Dense| v.reflect(tau, shift, x);
    let x = t.random::<T>((a.cols, SIDES));
    Judge(T::EPSILON).rebuilt("|(A P - Q B) X|", &times(q, b * &x), &(a * &times(p, x)))
}

fn tridiagonal<T: Scalar>(t: &Trial) -> Outcome {
    let n = t.order_for_cusolver(if T::IS_COMPLEX { 160 } else { 320 });
    let (a, len, info) = (t.random::<T>((n, n)).hermitian(LOWER), workspace_len(n), Info::new());
    let (ha, work) = (t.triangle::<T>(Place::Host, LOWER, &a)?, t.room::<T>(Place::Host, len)?);
    let (d, e) = (t.room::<T::Real>(Place::Host, n)?, t.room::<T::Real>(Place::Host, n - 1)?);
    let tau = t.room::<T>(Place::Host, n - 1)?;
    invoke!(t, T, "magma_?HEtrd": LOWER, n, ha, ha.ld, d, e, tau, work, len, info)?;
    let (q, bands) = ((&ha.get()?, &tau.get()?, 1), [d.get()?, e.get()?]);
    let b = a.map(|i, j, _| bands.get(i.abs_diff(j)).map_or(ZERO, |it| it.entries[i.min(j)]));
    info.is(0).and(is_reduction::<T>(t, &a, q, &b, q))
}

fn bidiagonal<T: Scalar>(t: &Trial) -> Outcome {
    let n = t.order_for_cusolver(if T::IS_COMPLEX { 320 } else { 640 });
    let (m, len, info) = (n + 5, workspace_len(n), Info::new());
    let a = t.random::<T>((m, n));
    let (ha, work) = (t.on_host::<T>(&a)?, t.room::<T>(Place::Host, len)?);
    let (d, e) = (t.room::<T::Real>(Place::Host, n)?, t.room::<T::Real>(Place::Host, n - 1)?);
    let (tau_q, tau_p) = (t.room::<T>(Place::Host, n)?, t.room::<T>(Place::Host, n)?);
    invoke!(t, T, "magma_?gebrd": m, n, ha, ha.ld, d, e, tau_q, tau_p, work, len, info)?;
    let (v, bands) = (ha.get()?, [d.get()?, e.get()?]);
    let b = a.map(|i, j, _| bands.get(j.wrapping_sub(i)).map_or(ZERO, |it| it.entries[i]));
    let (q, p) = ((&v, &tau_q.get()?, 0), (&v.adjoint(), &tau_p.get()?, 1));
    info.is(0).and(is_reduction::<T>(t, &a, q, &b, p))
}

/// No vendor has this one, so the run with portable algorithms is all that a GPU needs.
fn hessenberg<T: Scalar>(t: &Trial) -> Outcome {
    let n = super::ORDER / 2;
    let (a, len, info) = (t.random::<T>((n, n)), workspace_len(n), Info::new());
    let (ha, work) = (t.on_host::<T>(&a)?, t.room::<T>(Place::Host, len)?);
    let tau = t.room::<T>(Place::Host, n - 1)?;
    invoke!(t, T, "magma_?gehrd2": n, 1, n, ha, ha.ld, tau, work, len, info)?;
    let v = ha.get()?;
    let (q, h) = ((&v, &tau.get()?, 1), v.map(|i, j, it| if i <= j + 1 { it } else { ZERO }));
    info.is(0).and(is_reduction::<T>(t, &a, q, &h, q))
}
