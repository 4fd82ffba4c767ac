//! The reduction to bidiagonal form, whose pending update is v yᴴ + x uᴴ.
//!
//! A sweep sums the columns with the row that is about to be cleared as weights. The row's reflector
//! u differs from it only by a factor and in its first entry, so A u follows without a second sweep.

use super::sheet::{reflect, store, with_sheet};
use super::sweep::{Sweep, Weights};
use crate::backend::Lane;
use crate::backend::cpu::householder::reflector::dot;
use crate::backend::cpu::operand::Operand;
use crate::base::{Matrix, Part, Scalar, Vector};
use num_traits::Float;

#[target_feature(enable = "avx2,fma")]
pub fn reduce<T: Scalar>(
    lane: Lane,
    a: Matrix<T>,
    tau_q: Vector<T>,
    tau_p: Vector<T>,
) -> Option<()> {
    let ((m, n), a) = (a.shape(), Operand::new(a));
    let [taus_q, taus_p] = [tau_q, tau_p].map(Operand::column);
    let smallest_safe_row = Float::sqrt(T::Real::min_positive_value()) / T::Real::epsilon();
    with_sheet(lane, Part::Full, a, m, &|sheet, [mut v, x, y, u, mut next, row]| {
        for j in 0..n {
            let column = sheet.settle(j, j..m, [(v, y), (x, u)]);
            let tau = reflect(column, next, j);
            store(column, a, j, j);
            taus_q.set(j, 0, tau);
            if j + 1 == n {
                break;
            }

            (y[j], u[j]) = (T::zero(), T::zero());
            // SAFETY: `row` is not used until the sweep is over.
            let found = unsafe { Vector::new(row.as_mut_ptr(), row.len(), 1) };
            let (corner, weights) = ((j, j + 1), Weights::Row { index: j, tau, found });
            let (dots, sum) =
                sheet.sweep(Sweep { corner, pending: [(v, y), (x, u)], probe: next, weights });
            std::mem::swap(&mut v, &mut next);
            let (rows, cols) = (j + 1..m, j + 1..n);
            y[cols.clone()].iter_mut().zip(&dots[j + 1..]).for_each(|(y, &dot)| *y = tau * dot);
            x[j] = T::zero();
            x[rows.clone()].copy_from_slice(&sum[rows.clone()]);

            let first = row[j + 1];
            let tau = reflect(&mut row[cols.clone()], u, j + 1);
            taus_p.set(j, 0, tau);
            // The finished column is free, and spares a strided write in every step.
            sheet.column(j)[cols.clone()].copy_from_slice(&row[cols.clone()]);

            let beta = row[j + 1].re();
            if tau.is_zero() {
                x.fill(T::zero());
                continue;
            } else if Float::abs(beta) < smallest_safe_row {
                // Products with such a row may have underflowed.
                row.fill(T::zero());
                let (pending, weights) = ([(&*row, &*row); 2], Weights::Given(u));
                let (_, sum) = sheet.sweep(Sweep { corner, pending, probe: v, weights });
                x[rows.clone()].copy_from_slice(&sum[rows.clone()]);
            } else {
                let factor = T::one().over(first - T::from_real(beta));
                for (x, &entry) in x[rows.clone()].iter_mut().zip(&sheet.column(j + 1)[j + 1..]) {
                    *x = (*x - entry.times(beta)) * factor;
                }
            }
            let overlap = dot(&y[cols.clone()], &u[cols]);
            x[rows].iter_mut().zip(&v[j + 1..]).for_each(|(x, &v)| *x = tau * (*x - v * overlap));
        }
        sheet.for_each_column(0..n - 1, &|j, column| {
            a.set(j, j + 1, column[j + 1]);
            (j + 2..n).for_each(|k| a.set(j, k, column[k].conj()));
        });
    })
}
