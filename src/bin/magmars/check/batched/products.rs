//! Products of matrices and of vectors.

use super::Sizes::{self, Uniform, Variable};
use crate::check::Outcome;
use crate::check::dense::Dense;
use crate::check::options::{FULL, LEFT, LOWER, UPPER};
use crate::check::reference::Op::{self, ConjTrans, NoTrans, Trans};
use crate::check::residuals::{Judge, each_member};
use crate::check::scalar::{Entry, Scalar};
use crate::check::stored::{Place, Stored};
use crate::check::trial::Trial;

pub fn cases<T: Scalar>(t: &Trial) {
    t.note(gemm::<T>(t, Uniform, (NoTrans, NoTrans), [7, 7, 7]));
    t.note(gemm::<T>(t, Variable, (ConjTrans, Trans), [13, 9, 11]));
    t.note(gemm::<T>(t, Uniform, (NoTrans, NoTrans), [50, 33, 21]));
    t.note(gemm::<T>(t, Variable, (ConjTrans, Trans), [70, 33, 41]));
    // Large enough for the vendor's, on most devices.
    t.note(gemm::<T>(t, Uniform, (NoTrans, NoTrans), [67, 65, 66]));
    t.note(hemm::<T>(t));
    t.note(herk::<T>(t));
    t.note(gemv::<T>(t, NoTrans, [9, 13]));
    t.note(gemv::<T>(t, ConjTrans, [150, 37]));
    t.note(hemv::<T>(t));
}

fn factors<T: Entry>() -> (T, T) {
    (T::new(0.7, -0.4), T::new(-1.3, 0.6))
}

/// That this triangle of each member has become alpha `product` + beta `c`.
fn is_update<T: Scalar>(
    (dc, uplo): (&Stored<T>, i32),
    (alpha, beta): (impl Entry, impl Entry),
    product: impl Fn(usize) -> Dense,
    c: &[Dense],
) -> Outcome {
    let results = dc.all()?;
    each_member(c.len(), |i| {
        let wanted = &product(i).times(alpha.widen()) + &c[i].times(beta.widen());
        Judge(T::EPSILON).equal(&results[i].triangle(uplo), &wanted.triangle(uplo))
    })
}

fn gemm<T: Scalar>(
    t: &Trial,
    sizes: Sizes,
    (op_a, op_b): (Op, Op),
    largest: [usize; 3],
) -> Outcome {
    let (all, (alpha, beta)) = (sizes.up_to(largest), factors::<T>());
    let [a, b, c] =
        [(0, 2), (2, 1), (0, 1)].map(|(i, j)| t.randoms::<T>(all.iter().map(|it| (it[i], it[j]))));
    let stored =
        |all: &[Dense], op| t.batch::<T>(&all.iter().map(|it| it.after(op)).collect::<Vec<_>>());
    let (da, db, dc, count) = (stored(&a, op_a)?, stored(&b, op_b)?, t.batch::<T>(&c)?, all.len());
    if sizes == Uniform {
        let [m, n, k] = largest;
        invoke!(t, T, "magmablas_?gemm_batched":
            op_a, op_b, m, n, k, alpha, da, da.ld, db, db.ld, beta, dc, dc.ld, count, t)?;
    } else {
        let ([rows, cols, lda], [.., ldb]) = (t.sizes_of(&da)?, t.sizes_of(&db)?);
        let ([m, n, ldc], k) = (t.sizes_of(&dc)?, if op_a == NoTrans { cols } else { rows });
        invoke!(t, T, "magmablas_?gemm_vbatched":
            op_a, op_b, m, n, k, alpha, da, lda, db, ldb, beta, dc, ldc, count, t)?;
    }
    is_update((&dc, FULL), (alpha, beta), |i| &a[i] * &b[i], &c)
}

fn hermitians<T: Scalar>(t: &Trial, order: usize, count: usize) -> Vec<Dense> {
    (0..count).map(|_| t.random::<T>((order, order)).hermitian(LOWER)).collect()
}

fn hemm<T: Scalar>(t: &Trial) -> Outcome {
    let (m, n, count, (alpha, beta)) = (37, 21, 3, factors::<T>());
    let (a, [b, c]) =
        (hermitians::<T>(t, m, count), [(m, n); 2].map(|it| t.randoms::<T>(vec![it; count])));
    let (da, db, dc) =
        (t.store::<T>(Place::Batch, UPPER, &a)?, t.batch::<T>(&b)?, t.batch::<T>(&c)?);
    invoke!(t, T, "magmablas_?HEmm_batched":
        LEFT, UPPER, m, n, alpha, da, da.ld, db, db.ld, beta, dc, dc.ld, count, t)?;
    is_update((&dc, FULL), (alpha, beta), |i| &a[i] * &b[i], &c)
}

fn herk<T: Scalar>(t: &Trial) -> Outcome {
    let (n, k, count, (alpha, beta)) = (37, 21, 3, factors::<T::Real>());
    let (a, c) = (t.randoms::<T>(vec![(n, k); count]), hermitians::<T>(t, n, count));
    let (da, dc) = (t.batch::<T>(&a)?, t.store::<T>(Place::Batch, LOWER, &c)?);
    invoke!(t, T, "magmablas_?HErk_batched":
        LOWER, NoTrans, n, k, alpha, da, da.ld, beta, dc, dc.ld, count, t)?;
    is_update((&dc, LOWER), (alpha, beta), |i| &a[i] * &a[i].adjoint(), &c)
}

fn gemv<T: Scalar>(t: &Trial, op: Op, [m, n]: [usize; 2]) -> Outcome {
    let (count, (alpha, beta)) = (Uniform.up_to([m, n]).len(), factors::<T>());
    let (sums, terms) = if op == NoTrans { (m, n) } else { (n, m) };
    let [a, x, y] = [(m, n), (terms, 1), (sums, 1)].map(|it| t.randoms::<T>(vec![it; count]));
    let (da, dx, dy) = (t.batch::<T>(&a)?, t.batch::<T>(&x)?, t.batch::<T>(&y)?);
    invoke!(t, T, "magmablas_?gemv_batched": op, m, n, alpha, da, da.ld, dx, 1, beta, dy, 1, count, t)?;
    is_update((&dy, FULL), (alpha, beta), |i| &a[i].after(op) * &x[i], &y)
}

fn hemv<T: Scalar>(t: &Trial) -> Outcome {
    let (n, count, (alpha, beta)) = (37, 3, factors::<T>());
    let (a, [x, y]) =
        (hermitians::<T>(t, n, count), [(n, 1); 2].map(|it| t.randoms::<T>(vec![it; count])));
    let (da, dx, dy) =
        (t.store::<T>(Place::Batch, LOWER, &a)?, t.batch::<T>(&x)?, t.batch::<T>(&y)?);
    invoke!(t, T, "magmablas_?HEmv_batched": LOWER, n, alpha, da, da.ld, dx, 1, beta, dy, 1, count, t)?;
    is_update((&dy, FULL), (alpha, beta), |i| &a[i] * &x[i], &y)
}
