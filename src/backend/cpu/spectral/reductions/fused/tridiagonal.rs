//! The reduction to tridiagonal form, whose pending update is v wᴴ + w vᴴ.

use super::sheet::{reflect, store, with_sheet};
use super::sweep::{Sweep, Weights};
use crate::backend::Lane;
use crate::backend::cpu::householder::reflector::dot;
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::slices::subtract_multiple;
use crate::base::{Matrix, Part, Scalar, Uplo, Vector};

#[target_feature(enable = "avx2,fma")]
pub fn reduce<T: Scalar>(lane: Lane, uplo: Uplo, a: Matrix<T>, tau: Vector<T>) -> Option<()> {
    let n = a.order();
    // LAPACK's upper form is the lower form of the matrix turned by half a circle.
    let [a, taus] = [Operand::new(a), Operand::column(tau)]
        .map(|it| if uplo == Uplo::Upper { it.reversed() } else { it });
    with_sheet(lane, Part::Lower, a, n, &|sheet, [mut v, w, mut next, ..]| {
        for j in 0..n {
            let column = sheet.settle(j, j..n, [(v, w), (w, v)]);
            column[0] = T::from_real(column[0].re());
            if j + 1 == n {
                return store(column, a, j, j);
            }
            let tau = reflect(&mut column[1..], next, j + 1);
            store(column, a, j, j);
            taus.set(j, 0, tau);

            (v[j], w[j]) = (T::zero(), T::zero());
            let (corner, pending) = ((j + 1, j + 1), [(&*v, &*w), (&*w, &*v)]);
            let (dots, sum) =
                sheet.sweep(Sweep { corner, pending, probe: next, weights: Weights::Mirrored });
            std::mem::swap(&mut v, &mut next);
            let (v, w) = (&v[j + 1..n], &mut w[j + 1..n]);
            for ((w, &dot), &sum) in w.iter_mut().zip(&dots[j + 1..]).zip(&sum[j + 1..]) {
                *w = tau * (dot + sum);
            }
            subtract_multiple(w, (tau * dot(w, v)).times(T::real(0.5)), v);
        }
    })
}
