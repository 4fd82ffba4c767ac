//! LAPACK's auxiliary routines: copies, fills, scalings, rearrangements and norms.

use super::Outcome;
use super::dense::{Dense, Shape, is_in};
use super::options::{FROBENIUS_NORM, FULL, INFINITY_NORM, LOWER, ONE_NORM, UPPER};
use super::residuals::{Judge, identical};
use super::scalar::{Entry, Scalar};
use super::stored::Place;
use super::trial::{Info, Trial, blank};

/// More than one block of threads each way.
const SHAPE: Shape = (259, 67);

pub fn cases<T: Scalar>(t: &Trial) {
    for case in [copies::<T>, fills::<T>, scalings::<T>, mirrors::<T>, swaps::<T>, norms::<T>] {
        t.note(case(t));
    }
}

fn copies<T: Scalar>(t: &Trial) -> Outcome {
    let ((m, n), a) = (SHAPE, t.random::<T>(SHAPE));
    let (da, db) = (t.on_device::<T>(&a)?, t.triangle::<T>(Place::Device, LOWER, &blank(SHAPE))?);
    invoke!(t, T, "magmablas_?lacpy": LOWER, m, n, da, da.ld, db, db.ld, t)?;
    identical(&db.get()?.triangle(LOWER), &a.triangle(LOWER))?;
    let db = t.on_device::<T>(&blank((n, m)))?;
    invoke!(t, T, "magmablas_?transpose": m, n, da, da.ld, db, db.ld, t)?;
    identical(&db.get()?, &Dense::new((n, m), |i, j| a[(j, i)]))?;
    let dy = t.room::<T>(Place::Device, m)?;
    invoke!(t, T, "magmablas_?lacpy_conj": m, da, 1, dy, 1, t)?;
    identical(&dy.get()?, &Dense::new((m, 1), |i, _| a[(i, 0)].conj()))
}

fn fills<T: Scalar>(t: &Trial) -> Outcome {
    let ((m, n), off, on) = (SHAPE, T::new(2.0, 3.0), T::new(-5.0, 7.0));
    let (a, constant) = (t.random::<T>(SHAPE), |i, j| if i == j { on } else { off }.widen());
    let da = t.on_device::<T>(&a)?;
    invoke!(t, T, "magmablas_?laset": UPPER, m, n, off, on, da, da.ld, t)?;
    let a = a.map(|i, j, it| if is_in(UPPER, i, j) { constant(i, j) } else { it });
    identical(&da.get()?, &a)?;
    invoke!(t, T, "magmablas_?laset_band": LOWER, m, n, 5, off, on, da, da.ld, t)?;
    identical(
        &da.get()?,
        &a.map(|i, j, it| if (j..j + 5).contains(&i) { constant(i, j) } else { it }),
    )
}

fn scalings<T: Scalar>(t: &Trial) -> Outcome {
    let ((m, n), judge, info) = (SHAPE, Judge(T::EPSILON), Info::new());
    let (a, rows) = (t.random::<T>(SHAPE), t.random::<T::Real>((m, 1)));
    let (da, [from, to]) = (t.on_device::<T>(&a)?, [2.0, 3.0].map(|it| T::Real::new(it, 0.0)));
    invoke!(t, T, "magmablas_?lascl": FULL, 0, 0, from, to, m, n, da, da.ld, t, info)?;
    let (scaled, factors) = (da.get()?, t.on_device::<T::Real>(&rows)?);
    info.is(0).and(judge.equal(&scaled, &a.times(1.5.into())))?;
    invoke!(t, T, "magmablas_?lascl2": FULL, m, n, factors, da, da.ld, t, info)?;
    let a = da.get()?;
    info.is(0).and(judge.equal(&a, &scaled.map(|i, _, it| it * rows[(i, 0)])))?;
    let d = t.random::<T>((n, n)).shifted();
    let dd = t.on_device::<T>(&d)?;
    invoke!(t, T, "magmablas_?lascl_diag": LOWER, m, n, dd, dd.ld, da, da.ld, t, info)?;
    info.is(0).and(judge.equal(&da.get()?, &a.map(|_, j, it| it / d[(j, j)])))
}

fn mirrors<T: Scalar>(t: &Trial) -> Outcome {
    let n = SHAPE.1;
    let a = t.random::<T>((n, n)).shifted();
    let da = t.on_device::<T>(&a)?;
    invoke!(t, T, "magmablas_?transpose_inplace": n, da, da.ld, t)?;
    let a = Dense::new((n, n), |i, j| a[(j, i)]);
    identical(&da.get()?, &a)?;
    invoke!(t, T, "magmablas_?symmetrize": LOWER, n, da, da.ld, t)?;
    identical(&da.get()?, &a.hermitian(LOWER))
}

/// laswp takes a matrix that is stored by rows.
fn swaps<T: Scalar>(t: &Trial) -> Outcome {
    let ((n, rows), partner) = (SHAPE, |step| (step * 29 + 11) % SHAPE.1);
    let mut a = t.random::<T>((rows, n));
    let da = t.on_device::<T>(&a.adjoint())?;
    let pivots =
        t.on_host::<i32>(&Dense::new((rows, 1), |i, _| (partner(i) as f64 + 1.0).into()))?;
    invoke!(t, T, "magmablas_?laswp": n, da, da.ld, 1, rows, pivots, 1, t)?;
    (0..rows).for_each(|step| a.swap_rows(step, partner(step)));
    identical(&da.get()?, &a.adjoint())
}

fn norms<T: Scalar>(t: &Trial) -> Outcome {
    let ((m, n), mut a) = (SHAPE, t.random::<T>(SHAPE));
    let (da, work) = (t.on_device::<T>(&a)?, t.room::<T::Real>(Place::Device, m)?);
    let largest_column = |a: &Dense| {
        let sums = a.entries.chunks(a.rows).map(|column| column.iter().map(|it| it.norm()).sum());
        sums.fold(0.0, f64::max)
    };
    for (kind, wanted) in [
        (ONE_NORM, largest_column(&a)),
        (INFINITY_NORM, largest_column(&a.adjoint())),
        (FROBENIUS_NORM, a.norm()),
    ] {
        let norm = invoke!(t, T, "magmablas_?lange" -> T::Real: kind, m, n, da, da.ld, work, m, t)?;
        Judge(T::EPSILON).is_small("the error", (norm.widen() - wanted).norm(), wanted)?;
    }
    (a[(m - 1, 2)].re, a[(5, 0)].re, a[(40, n - 1)].re) = (f64::NAN, f64::NAN, f64::INFINITY);
    let (da, nans, infinities) = (t.on_device::<T>(&a)?, Info::new(), Info::new());
    invoke!(t, T, "magma_?nan_inf_gpu": FULL, m, n, da, da.ld, nans, infinities, t)?;
    match (nans.get(), infinities.get()) {
        (2, 1) => Ok(()),
        counts => Err(format!("the counts are {counts:?}, not (2, 1)")),
    }
}
