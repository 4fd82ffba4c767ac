//! Half precision: conversions and products.

use super::Outcome;
use super::reference::Op::{NoTrans, Trans};
use super::reference::TOLERANCE;
use super::residuals::{Judge, each_member, identical};
use super::scalar::{Entry, Half};
use super::trial::{Info, Trial, blank};

const SIZES: [usize; 3] = [70, 33, 45];
/// Sums are in single precision, so a result is rounded only once.
const JUDGE: Judge = Judge(Half::EPSILON / TOLERANCE);

pub fn cases(t: &Trial) {
    t.note(conversions(t));
    t.note(product(t));
    t.note(products(t));
}

fn conversions(t: &Trial) -> Outcome {
    let ([m, n, _], info) = (SIZES, Info::new());
    let a = t.random::<f32>((m, n));
    let (da, dh) = (t.on_device::<f32>(&a)?, t.on_device::<Half>(&blank((m, n)))?);
    invoke!(t, f32, "magmablas_slag2h": m, n, da, da.ld, dh, dh.ld, info, t)?;
    info.is(0).and(JUDGE.equal(&dh.get()?, &a))?;
    invoke!(t, f32, "magmablas_hlag2s": m, n, dh, dh.ld, da, da.ld, t)?;
    identical(&da.get()?, &dh.get()?)
}

fn product(t: &Trial) -> Outcome {
    let ([m, n, k], one) = (SIZES, Half::new(1.0, 0.0));
    let [a, b, c] = [(m, k), (n, k), (m, n)].map(|shape| t.random::<Half>(shape));
    let (da, db, dc) =
        (t.on_device::<Half>(&a)?, t.on_device::<Half>(&b)?, t.on_device::<Half>(&c)?);
    invoke!(t, f32, "magma_hgemm": NoTrans, Trans, m, n, k, one, da, da.ld, db, db.ld, one, dc, dc.ld, t)?;
    JUDGE.equal(&dc.get()?, &(&(&a * &b.adjoint()) + &c))
}

fn products(t: &Trial) -> Outcome {
    let ([m, n, k], one, count) = (SIZES, Half::new(1.0, 0.0), 3);
    let [a, b, c] = [(k, m), (k, n), (m, n)].map(|shape| t.randoms::<Half>(vec![shape; count]));
    let (da, db, dc) = (t.batch::<Half>(&a)?, t.batch::<Half>(&b)?, t.batch::<Half>(&c)?);
    invoke!(t, f32, "magmablas_hgemm_batched":
        Trans, NoTrans, m, n, k, one, da, da.ld, db, db.ld, one, dc, dc.ld, count, t)?;
    let results = dc.all()?;
    each_member(count, |i| JUDGE.equal(&results[i], &(&(&a[i].adjoint() * &b[i]) + &c[i])))
}
