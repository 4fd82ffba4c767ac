//! Singular values and Hermitian eigenvalues.

use super::Sizes::Uniform;
use super::all_succeeded;
use crate::check::Outcome;
use crate::check::options::{LOWER, SOME_VECTORS, VECTORS};
use crate::check::residuals::{Judge, each_member};
use crate::check::scalar::Scalar;
use crate::check::stored::Place;
use crate::check::trial::{Trial, blank};

pub fn cases<T: Scalar>(t: &Trial) {
    t.note(gesvj::<T>(t, [9, 6]));
    // Too tall for a column to stay in registers.
    t.note(gesvj::<T>(t, [1030, 6]));
    t.note(heev::<T>(t, 7));
    // Large enough for the vendor's.
    t.note(heev::<T>(t, 98));
}

fn gesvj<T: Scalar>(t: &Trial, [m, n]: [usize; 2]) -> Outcome {
    let a = t.randoms::<T>(Uniform.up_to([m, n]).into_iter().map(Into::into));
    let (da, s, count) = (t.batch::<T>(&a)?, t.rooms_beside::<T::Real>(&a)?, a.len());
    let room = |rows| t.batch::<T>(&vec![blank((rows, n)); count]);
    let (u, v, infos) = (room(m)?, room(n)?, t.infos(count)?);
    invoke!(t, T, "magma_?gesvj_batched":
        SOME_VECTORS, SOME_VECTORS, m, n, da, da.ld, s, u, u.ld, v, v.ld, infos, count, t)?;
    let (u, s, v) = (all_succeeded(&infos).and(u.all())?, s.all()?, v.all()?);
    each_member(count, |i| Judge(T::EPSILON).svd(&a[i], &u[i], &s[i], &v[i]))
}

fn heev<T: Scalar>(t: &Trial, n: usize) -> Outcome {
    let a: Vec<_> =
        Uniform.up_to([n]).iter().map(|_| t.random::<T>((n, n)).hermitian(LOWER)).collect();
    let (da, w) = (t.store::<T>(Place::Batch, LOWER, &a)?, t.rooms_beside::<T::Real>(&a)?);
    let infos = t.infos(a.len())?;
    invoke!(t, T, "magmars_?HEev_batched": VECTORS, LOWER, n, da, da.ld, w, infos, a.len(), t)?;
    let (vectors, values) = (all_succeeded(&infos).and(da.all_filled())?, w.all()?);
    each_member(a.len(), |i| Judge(T::EPSILON).eigenpairs(&a[i], &values[i], &vectors[i]))
}
