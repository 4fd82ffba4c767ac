//! LU, Cholesky, QR and band LU.

use super::Sizes::{self, Uniform, Variable};
use super::{all_succeeded, infos_are};
use crate::check::Outcome;
use crate::check::options::{LOWER, UPPER};
use crate::check::reference::Op;
use crate::check::residuals::{Judge, each_member};
use crate::check::scalar::Scalar;
use crate::check::solvers::lu::random_band;
use crate::check::stored::Place;
use crate::check::trial::Trial;

pub fn lu<T: Scalar>(t: &Trial) {
    t.note(getrf::<T>(t, Uniform, [7, 7]));
    t.note(getrf::<T>(t, Uniform, [70, 70]));
    t.note(getrf::<T>(t, Variable, [70, 61]));
    // Too tall for a block's registers.
    t.note(getrf::<T>(t, Uniform, [4100, 4]));
    t.note(gesv::<T>(t, 7, 1));
    t.note(gesv::<T>(t, 7, 2));
}

fn getrf<T: Scalar>(t: &Trial, sizes: Sizes, largest @ [m, n]: [usize; 2]) -> Outcome {
    let a = t.randoms::<T>(sizes.up_to(largest).into_iter().map(Into::into));
    let (da, pivots, infos) = (t.batch::<T>(&a)?, t.rooms_beside::<i32>(&a)?, t.infos(a.len())?);
    if sizes == Uniform {
        invoke!(t, T, "magma_?getrf_batched": m, n, da, da.ld, pivots, infos, a.len(), t)?;
    } else {
        let [m, n, lda] = t.sizes_of(&da)?;
        invoke!(t, T, "magma_?getrf_vbatched": m, n, da, lda, pivots, infos, a.len(), t)?;
    }
    all_succeeded(&infos)?;
    let (factors, pivots) = (da.all()?, pivots.all()?);
    each_member(a.len(), |i| Judge(T::EPSILON).lu(&a[i], &factors[i], Some(&pivots[i])))
}

fn gesv<T: Scalar>(t: &Trial, n: usize, sides: usize) -> Outcome {
    let count = Uniform.up_to([n]).len();
    let [a, b] = [n, sides].map(|cols| t.randoms::<T>(vec![(n, cols); count]));
    let (da, db) = (t.batch::<T>(&a)?, t.batch::<T>(&b)?);
    let (pivots, infos) = (t.rooms_beside::<i32>(&a)?, t.infos(count)?);
    invoke!(t, T, "magma_?gesv_batched": n, sides, da, da.ld, pivots, db, db.ld, infos, count, t)?;
    let x = all_succeeded(&infos).and(db.all())?;
    each_member(count, |i| Judge(T::EPSILON).solution(&a[i], &x[i], &b[i]))
}

pub fn cholesky<T: Scalar>(t: &Trial) {
    t.note(potrf::<T>(t, Uniform, LOWER, 7));
    t.note(potrf::<T>(t, Uniform, UPPER, 53));
    t.note(potrf::<T>(t, Variable, LOWER, 53));
    // Past the largest order that one kernel takes.
    t.note(potrf::<T>(t, Uniform, LOWER, 259));
}

/// The first member is not definite, which shows at its last pivot.
fn potrf<T: Scalar>(t: &Trial, sizes: Sizes, uplo: i32, n: usize) -> Outcome {
    let definite = |[n]: [usize; 1]| t.random::<T>((n, n)).hermitian(uplo).shifted();
    let mut a: Vec<_> = sizes.up_to([n]).into_iter().map(definite).collect();
    let failure = a[0].rows;
    a[0][(failure - 1, failure - 1)].re = -1.0;
    let (da, infos) = (t.store::<T>(Place::Batch, uplo, &a)?, t.infos(a.len())?);
    if sizes == Uniform {
        invoke!(t, T, "magma_?potrf_batched": uplo, n, da, da.ld, infos, a.len(), t)?;
    } else {
        let [n, _, lda] = t.sizes_of(&da)?;
        invoke!(t, T, "magma_?potrf_vbatched": uplo, n, da, lda, infos, a.len(), t)?;
    }
    let factors = infos_are(&infos, |i| if i == 0 { failure } else { 0 }).and(da.all())?;
    each_member(a.len(), |i| match i {
        0 => Ok(()),
        _ => Judge(T::EPSILON).cholesky(uplo, &a[i], &factors[i]),
    })
}

pub fn qr<T: Scalar>(t: &Trial) {
    let geqrf = |[m, n]: [usize; 2]| {
        let a = t.randoms::<T>(Uniform.up_to([m, n]).into_iter().map(Into::into));
        let (da, tau, infos) = (t.batch::<T>(&a)?, t.rooms_beside::<T>(&a)?, t.infos(a.len())?);
        invoke!(t, T, "magma_?geqrf_batched": m, n, da, da.ld, tau, infos, a.len(), t)?;
        let (factors, tau) = (all_succeeded(&infos).and(da.all())?, tau.all()?);
        each_member(a.len(), |i| Judge(T::EPSILON).qr(&a[i], &factors[i], &tau[i]))
    };
    // The last is too tall for a block's registers.
    [[7, 6], [70, 37], [1030, 11]].into_iter().for_each(|sizes| t.note(geqrf(sizes)));
}

pub fn band<T: Scalar>(t: &Trial) {
    t.note(gbsv::<T>(t, [15, 2, 1]));
    t.note(gbsv::<T>(t, [70, 21, 13]));
    // Too wide for shared memory.
    t.note(gbsv::<T>(t, [210, 100, 100]));
}

fn gbsv<T: Scalar>(t: &Trial, sizes @ [n, below, above]: [usize; 3]) -> Outcome {
    let (count, sides, judge) = (Uniform.up_to(sizes).len(), 2, Judge(T::EPSILON));
    let (a, stored): (Vec<_>, Vec<_>) = (0..count).map(|_| random_band::<T>(t, sizes)).unzip();
    let b = t.randoms::<T>(vec![(n, sides); count]);
    let (da, db) = (t.batch::<T>(&stored)?, t.batch::<T>(&b)?);
    let (pivots, infos) = (t.rooms_beside::<i32>(&a)?, t.infos(count)?);
    invoke!(t, T, "magma_?gbsv_batched":
        n, below, above, sides, da, da.ld, pivots, db, db.ld, infos, count, t)?;
    let x = all_succeeded(&infos).and(da.all()).and(db.all())?;
    each_member(count, |i| judge.solution(&a[i], &x[i], &b[i]))?;
    let db = t.batch::<T>(&b)?;
    invoke!(t, T, "magma_?gbtrs_batched":
        Op::ConjTrans, n, below, above, sides, da, da.ld, pivots, db, db.ld, infos, count, t)?;
    let x = db.all()?;
    each_member(count, |i| judge.solution(&a[i].adjoint(), &x[i], &b[i]))
}
