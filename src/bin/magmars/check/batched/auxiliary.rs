//! Copies, sums and transposes of batches, and arrays of pointers.

use super::Sizes;
use crate::check::Outcome;
use crate::check::dense::Dense;
use crate::check::options::{FULL, UPPER};
use crate::check::reference::Op;
use crate::check::residuals::{Judge, each_member, identical};
use crate::check::scalar::Scalar;
use crate::check::stored::{POISON, Place};
use crate::check::trial::{Trial, blank};

const LARGEST: [usize; 2] = [37, 21];

pub fn cases<T: Scalar>(t: &Trial) {
    t.note(copy::<T>(t));
    t.note(add_and_transpose::<T>(t));
    t.note(fill_through_new_pointers::<T>(t));
}

fn copy<T: Scalar>(t: &Trial) -> Outcome {
    let a = t.randoms::<T>(Sizes::Variable.up_to(LARGEST).into_iter().map(Into::into));
    let blanks: Vec<_> = a.iter().map(|it| blank(it.shape())).collect();
    let (da, db) = (t.batch::<T>(&a)?, t.store::<T>(Place::Batch, UPPER, &blanks)?);
    let ([m, n], [ms, ns, lds]) = (LARGEST, t.sizes_of(&da)?);
    invoke!(t, T, "magmablas_?lacpy_vbatched": UPPER, m, n, ms, ns, da, lds, db, lds, a.len(), t)?;
    let b = db.all()?;
    each_member(a.len(), |i| identical(&b[i].triangle(UPPER), &a[i].triangle(UPPER)))
}

fn add_and_transpose<T: Scalar>(t: &Trial) -> Outcome {
    let ([m, n], count, alpha) = (LARGEST, 5, T::new(0.7, -0.4));
    let [a, b] = [(m, n); 2].map(|shape| t.randoms::<T>(vec![shape; count]));
    let (da, db) = (t.batch::<T>(&a)?, t.batch::<T>(&b)?);
    invoke!(t, T, "magmablas_?geadd_batched": m, n, alpha, da, da.ld, db, db.ld, count, t)?;
    let sums = db.all()?;
    each_member(count, |i| {
        Judge(T::EPSILON).equal(&sums[i], &(&a[i].times(alpha.widen()) + &b[i]))
    })?;
    let db = t.batch::<T>(&vec![blank((n, m)); count])?;
    invoke!(t, T, "magmablas_?transpose_batched": m, n, da, da.ld, db, db.ld, count, t)?;
    let turned = db.all()?;
    each_member(count, |i| identical(&turned[i], &a[i].after(Op::Trans)))
}

/// Points at each column of a matrix, then further down them, and fills what lies there.
fn fill_through_new_pointers<T: Scalar>(t: &Trial) -> Outcome {
    let ([m, n], value) = (LARGEST, T::new(2.0, 3.0));
    let da = t.on_device::<T>(&blank((m, n)))?;
    let memory = t.device.memory(n * size_of::<usize>())?;
    let columns = memory.pointer;
    invoke!(t, T, "magma_?set_pointer": columns, da, da.ld, 1, 0, da.ld, n, t)?;
    invoke!(t, T, "magma_?displace_pointers": columns, columns, da.ld, 2, 0, n, t)?;
    invoke!(t, T, "magmablas_?laset_batched": FULL, m - 3, 1, value, value, columns, da.ld, n, t)?;
    identical(&da.get()?, &Dense::new((m, n), |i, _| if i < 3 { POISON } else { value.widen() }))
}
