//! Eigenvalues and singular values, with their vectors.

use super::{ORDER, workspace_len};
use crate::check::Outcome;
use crate::check::dense::Dense;
use crate::check::device::NULL;
use crate::check::options::{LOWER, NO_VECTORS, SOME_VECTORS, VECTORS};
use crate::check::residuals::Judge;
use crate::check::scalar::Scalar;
use crate::check::stored::Place::Host;
use crate::check::trial::{Info, Trial, blank};
use num_complex::Complex64;

pub fn hermitian<T: Scalar>(t: &Trial) {
    t.note(heevd::<T>(t));
}

pub fn general<T: Scalar>(t: &Trial) {
    t.note(geev::<T>(t));
}

pub fn singular<T: Scalar>(t: &Trial) {
    t.note(gesdd::<T>(t));
}

fn heevd<T: Scalar>(t: &Trial) -> Outcome {
    let n = t.order_past(192);
    let (a, len, info) = (t.random::<T>((n, n)).hermitian(LOWER), workspace_len(n), Info::new());
    let (ha, w) = (t.triangle::<T>(Host, LOWER, &a)?, t.room::<T::Real>(Host, n)?);
    let (work, reals) = (t.room::<T>(Host, len)?, t.room::<T::Real>(Host, len)?);
    let ints = t.room::<i32>(Host, len)?;
    if T::IS_COMPLEX {
        invoke!(t, T, "magma_?heevd":
            VECTORS, LOWER, n, ha, ha.ld, w, work, len, reals, len, ints, len, info)?;
    } else {
        invoke!(t, T, "magma_?syevd": VECTORS, LOWER, n, ha, ha.ld, w, work, len, ints, len, info)?;
    }
    info.is(0).and(Judge(T::EPSILON).eigenpairs(&a, &w.get()?, &ha.all_filled()?[0]))
}

fn geev<T: Scalar>(t: &Trial) -> Outcome {
    let n = if T::IS_COMPLEX { ORDER / 2 } else { t.order_for_cusolver(512) };
    let (a, len, info) = (t.random::<T>((n, n)), workspace_len(n), Info::new());
    let (ha, v) = (t.on_host::<T>(&a)?, t.on_host::<T>(&blank((n, n)))?);
    let (w, work) = (t.room::<T>(Host, n)?, t.room::<T>(Host, len)?);
    let reals = t.room::<T::Real>(Host, if T::IS_COMPLEX { 2 * n } else { n })?;
    let (values, vectors) = if T::IS_COMPLEX {
        invoke!(t, T, "magma_?geev":
            NO_VECTORS, VECTORS, n, ha, ha.ld, w, NULL, 1, v, v.ld, work, len, reals, info)?;
        (w.get()?, v.get()?)
    } else {
        invoke!(t, T, "magma_?geev":
            NO_VECTORS, VECTORS, n, ha, ha.ld, w, reals, NULL, 1, v, v.ld, work, len, info)?;
        unpacked(&w.get()? + &reals.get()?.times(Complex64::I), &v.get()?)
    };
    info.is(0)?;
    let (judge, error) = (Judge(T::EPSILON), &(&a * &vectors) - &vectors.times_diagonal(&values));
    judge.is_small("|A V - V W|", error.norm(), a.norm() * vectors.norm())?;
    let length = (n as f64).sqrt();
    judge.is_small("the error in |V|", (vectors.norm() - length).abs(), length)?;
    // One eigenpair in the place of another would pass so far.
    let excess: Complex64 = (0..n).map(|i| a[(i, i)] - values[(i, 0)]).sum();
    judge.is_small("the error in the trace", excess.norm(), length * a.norm())
}

/// A real matrix's conjugate pair of vectors is stored as the two parts of the first.
fn unpacked(values: Dense, v: &Dense) -> (Dense, Dense) {
    let vectors = v.map(|i, j, it| match values[(j, 0)].im {
        im if im > 0.0 && j + 1 < v.cols => it + Complex64::I * v[(i, j + 1)],
        im if im < 0.0 && j > 0 => v[(i, j - 1)] - Complex64::I * it,
        _ => it,
    });
    (values, vectors)
}

fn gesdd<T: Scalar>(t: &Trial) -> Outcome {
    let n = t.order_past(224);
    // The added rows keep it well conditioned, as a vendor's method may require.
    let (m, len, info) = (n + n / 2, 3 * workspace_len(n), Info::new());
    let a = t.random::<T>((m, n));
    let (ha, s) = (t.on_host::<T>(&a)?, t.room::<T::Real>(Host, n)?);
    let (u, vt) = (t.on_host::<T>(&blank((m, n)))?, t.on_host::<T>(&blank((n, n)))?);
    let (work, reals) = (t.room::<T>(Host, len)?, t.room::<T::Real>(Host, len)?);
    let ints = t.room::<i32>(Host, 8 * n)?;
    if T::IS_COMPLEX {
        invoke!(t, T, "magma_?gesdd":
            SOME_VECTORS, m, n, ha, ha.ld, s, u, u.ld, vt, vt.ld, work, len, reals, ints, info)?;
    } else {
        invoke!(t, T, "magma_?gesdd":
            SOME_VECTORS, m, n, ha, ha.ld, s, u, u.ld, vt, vt.ld, work, len, ints, info)?;
    }
    info.is(0).and(Judge(T::EPSILON).svd(&a, &u.get()?, &s.get()?, &vt.get()?.adjoint()))
}
