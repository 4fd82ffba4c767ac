//! Hermitian systems: definite ones, by Cholesky and by LDL without pivoting, and indefinite ones.

use super::{ORDER, SIDES};
use crate::check::Outcome;
use crate::check::options::{LOWER, UPPER};
use crate::check::residuals::Judge;
use crate::check::scalar::Scalar;
use crate::check::stored::Place;
use crate::check::trial::{Info, Trial};

pub fn definite<T: Scalar>(t: &Trial) {
    for uplo in [LOWER, UPPER] {
        t.note(cholesky::<T>(t, uplo));
        t.note(without_pivoting::<T>(t, uplo));
    }
    t.note(not_definite::<T>(t));
}

fn cholesky<T: Scalar>(t: &Trial, uplo: i32) -> Outcome {
    let (n, judge, info) = (ORDER, Judge(T::EPSILON), Info::new());
    let (a, b) = (t.random::<T>((n, n)).hermitian(uplo).shifted(), t.random::<T>((n, SIDES)));
    let (da, db) = (t.triangle::<T>(Place::Device, uplo, &a)?, t.on_device::<T>(&b)?);
    invoke!(t, T, "magma_?potrf_gpu": uplo, n, da, da.ld, info)?;
    info.is(0).and(judge.cholesky(uplo, &a, &da.get()?))?;
    invoke!(t, T, "magma_?potrs_gpu": uplo, n, SIDES, da, da.ld, db, db.ld, info)?;
    info.is(0).and(judge.solution(&a, &db.get()?, &b))
}

fn not_definite<T: Scalar>(t: &Trial) -> Outcome {
    let (n, info) = (ORDER, Info::new());
    let mut a = t.random::<T>((n, n)).hermitian(LOWER).shifted();
    a[(99, 99)].re = -1.0;
    let da = t.triangle::<T>(Place::Device, LOWER, &a)?;
    invoke!(t, T, "magma_?potrf_gpu": LOWER, n, da, da.ld, info)?;
    info.is(100)
}

fn without_pivoting<T: Scalar>(t: &Trial, uplo: i32) -> Outcome {
    let (n, info) = (ORDER, Info::new());
    let (a, b) = (t.random::<T>((n, n)).hermitian(uplo).shifted(), t.random::<T>((n, SIDES)));
    let (da, db) = (t.triangle::<T>(Place::Device, uplo, &a)?, t.on_device::<T>(&b)?);
    invoke!(t, T, "magma_?HEsv_nopiv_gpu": uplo, n, SIDES, da, da.ld, db, db.ld, info)?;
    info.is(0).and(da.get()).and(Judge(T::EPSILON).solution(&a, &db.get()?, &b))
}

pub fn indefinite<T: Scalar>(t: &Trial) {
    let solve = |uplo: i32| {
        let (n, info) = (ORDER, Info::new());
        let (a, b) = (t.random::<T>((n, n)).hermitian(uplo), t.random::<T>((n, SIDES)));
        let (da, db) = (t.triangle::<T>(Place::Device, uplo, &a)?, t.on_device::<T>(&b)?);
        let pivots = t.room::<i32>(Place::Host, n)?;
        invoke!(t, T, "magma_?HEtrf_gpu": uplo, n, da, da.ld, pivots, info)?;
        info.is(0).and(da.get())?;
        invoke!(t, T, "magma_?HEtrs_gpu": uplo, n, SIDES, da, da.ld, pivots, db, db.ld, info, t)?;
        info.is(0).and(Judge(T::EPSILON).solution(&a, &db.get()?, &b))
    };
    t.note(solve(LOWER));
    t.note(solve(UPPER));
}
