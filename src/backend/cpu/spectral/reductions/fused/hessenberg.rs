//! The reduction to Hessenberg form, whose pending update is v yᴴ + x vᴴ.

use super::sheet::{reflect, store, with_sheet};
use super::sweep::{Sweep, Weights};
use crate::backend::Lane;
use crate::backend::cpu::householder::reflector::dot;
use crate::backend::cpu::operand::Operand;
use crate::base::{Matrix, Part, Scalar, Vector};
use std::ops::Range;

#[target_feature(enable = "avx2,fma")]
pub fn reduce<T: Scalar>(
    lane: Lane,
    a: Matrix<T>,
    active: Range<usize>,
    tau: Vector<T>,
) -> Option<()> {
    let (n, Range { start, end }, taus) = (a.order(), active, Operand::column(tau));
    // Only this block changes. Its column j faces row start + j.
    let a = Operand::new(a.block(..end, start..));
    with_sheet(lane, Part::Full, a, n, &|sheet, [mut v, x, y, mut next, ..]| {
        for (j, diagonal) in (start..end).enumerate() {
            let column = sheet.settle(j, 0..end, [(v, y), (x, &v[start..])]);
            let is_last = diagonal + 1 == end;
            let tau = if is_last {
                T::zero()
            } else {
                reflect(&mut column[diagonal + 1..], next, diagonal + 1)
            };
            store(column, a, 0, j);

            let (pending, weights) =
                ([(&*v, &*y), (&*x, &v[start..])], Weights::Given(&next[start..]));
            let (dots, sum) =
                sheet.sweep(Sweep { corner: (0, j + 1), pending, probe: next, weights });
            if is_last {
                break;
            }
            taus.set(diagonal, 0, tau);
            std::mem::swap(&mut v, &mut next);
            y[j] = T::zero();
            y[j + 1..a.cols()].iter_mut().zip(&dots[j + 1..]).for_each(|(y, &dot)| *y = tau * dot);
            let overlap = dot(&y[j + 1..end - start], &v[diagonal + 1..end]);
            for ((x, &sum), &v) in x[..end].iter_mut().zip(sum).zip(&*v) {
                *x = tau * (sum - v * overlap);
            }
        }
        sheet.for_each_column(end - start..a.cols(), &|j, column| store(&column[..end], a, 0, j));
    })
}
