//! Solvers that factor in single precision and refine in double.

use super::{ORDER, SIDES};
use crate::check::Outcome;
use crate::check::options::LOWER;
use crate::check::reference::Op;
use crate::check::residuals::Judge;
use crate::check::scalar::Scalar;
use crate::check::stored::Place;
use crate::check::trial::{Info, Trial, blank};

/// These matrices need two or three. More, or the fallback to double precision, would hide a fault.
const MOST_ITERATIONS: i32 = 6;

pub fn cases<T: Scalar>(t: &Trial) {
    t.note(solve::<T>(t, false));
    t.note(solve::<T>(t, true));
}

fn solve<T: Scalar>(t: &Trial, is_definite: bool) -> Outcome {
    let (n, iterations, info) = (ORDER / 2, Info::new(), Info::new());
    let (mut a, b) = (t.random::<T>((n, n)).hermitian(LOWER).shifted(), t.random::<T>((n, SIDES)));
    if !is_definite {
        (0..n / 2).for_each(|row| a.swap_rows(row, n - 1 - row));
    }
    let (da, db) = (t.on_device::<T>(&a)?, t.on_device::<T>(&b)?);
    let (dx, doubles) =
        (t.on_device::<T>(&blank(b.shape()))?, t.room::<T>(Place::Device, n * SIDES)?);
    let singles = t.room::<T::Single>(Place::Device, n * (n + SIDES))?;
    let (pivots, dpivots) = (t.room::<i32>(Place::Host, n)?, t.room::<i32>(Place::Device, n)?);
    if is_definite {
        invoke!(t, T, "magma_?!posv_gpu":
            LOWER, n, SIDES, da, da.ld, db, db.ld, dx, dx.ld, doubles, singles, iterations, info)?;
    } else {
        invoke!(t, T, "magma_?!gesv_gpu": Op::NoTrans, n, SIDES, da, da.ld, pivots, dpivots,
            db, db.ld, dx, dx.ld, doubles, singles, iterations, info)?;
    }
    info.is(0).and(Judge(T::EPSILON).solution(&a, &dx.get()?, &b))?;
    match iterations.get() {
        0..=MOST_ITERATIONS => Ok(()),
        count => Err(format!("iter is {count}, not from 0 to {MOST_ITERATIONS}")),
    }
}
