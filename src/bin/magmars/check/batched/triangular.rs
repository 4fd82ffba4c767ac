//! Triangular solves and products.

use super::Sizes::{self, Uniform, Variable};
use crate::check::Outcome;
use crate::check::dense::Dense;
use crate::check::options::{LEFT, LOWER, NON_UNIT, RIGHT, UPPER};
use crate::check::reference::Op::{self, ConjTrans, NoTrans};
use crate::check::residuals::{Judge, each_member};
use crate::check::scalar::Scalar;
use crate::check::stored::Place;
use crate::check::trial::Trial;

pub fn cases<T: Scalar>(t: &Trial) {
    t.note(solve::<T>(t, Uniform, (LEFT, LOWER, NoTrans), [7, 1]));
    t.note(solve::<T>(t, Uniform, (LEFT, UPPER, ConjTrans), [70, 2]));
    t.note(solve::<T>(t, Uniform, (RIGHT, UPPER, NoTrans), [9, 13]));
    t.note(solve::<T>(t, Uniform, (LEFT, LOWER, NoTrans), [70, 21]));
    t.note(solve::<T>(t, Variable, (RIGHT, LOWER, ConjTrans), [21, 70]));
    t.note(multiply::<T>(t));
}

fn triangles<T: Scalar>(t: &Trial, uplo: i32, side: i32, b: &[Dense]) -> Vec<Dense> {
    let orders = b.iter().map(|b| if side == LEFT { b.rows } else { b.cols });
    orders.map(|n| t.random::<T>((n, n)).shifted().triangle(uplo)).collect()
}

fn solve<T: Scalar>(
    t: &Trial,
    sizes: Sizes,
    (side, uplo, op): (i32, i32, Op),
    largest: [usize; 2],
) -> Outcome {
    let b = t.randoms::<T>(sizes.up_to(largest).into_iter().map(Into::into));
    let (a, alpha, count) = (triangles::<T>(t, uplo, side, &b), T::new(0.7, -0.4), b.len());
    let (da, db) = (t.store::<T>(Place::Batch, uplo, &a)?, t.batch::<T>(&b)?);
    if sizes == Uniform {
        let [m, n] = largest;
        invoke!(t, T, "magmablas_?trsm_batched":
            side, uplo, op, NON_UNIT, m, n, alpha, da, da.ld, db, db.ld, count, t)?;
    } else {
        let ([.., lda], [m, n, ldb]) = (t.sizes_of(&da)?, t.sizes_of(&db)?);
        invoke!(t, T, "magmablas_?trsm_vbatched":
            side, uplo, op, NON_UNIT, m, n, alpha, da, lda, db, ldb, count, t)?;
    }
    let x = db.all()?;
    each_member(count, |i| {
        let (a, x) = (&a[i].after(op), &x[i]);
        let product = if side == LEFT { a * x } else { x * a };
        Judge(T::EPSILON).rebuilt("the residual", &product, &b[i].times(alpha.widen()))
    })
}

fn multiply<T: Scalar>(t: &Trial) -> Outcome {
    let (m, n, count, alpha) = (13, 21, 5, T::new(0.7, -0.4));
    let b = t.randoms::<T>(vec![(m, n); count]);
    let a = triangles::<T>(t, UPPER, LEFT, &b);
    let (da, db) = (t.store::<T>(Place::Batch, UPPER, &a)?, t.batch::<T>(&b)?);
    invoke!(t, T, "magmablas_?trmm_batched":
        LEFT, UPPER, NoTrans, NON_UNIT, m, n, alpha, da, da.ld, db, db.ld, count, t)?;
    let results = db.all()?;
    each_member(count, |i| {
        Judge(T::EPSILON).equal(&results[i], &(&a[i] * &b[i]).times(alpha.widen()))
    })
}
