//! One bulge, which carries two shifts down a Hessenberg matrix.

use super::Similarity;
use crate::backend::vectorized;
use crate::base::{Scalar, c64};
use crate::linalg::spectral::general::numbers::{leveled, size, tiny, wide};
use crate::linalg::spectral::general::square::Square;
use num_traits::{Float, One, Zero};
use std::ops::Range;

/// For a real matrix, both real or conjugate.
pub type Shifts = [c64; 2];

/// Shifts that have nothing to do with the eigenvalues near row `k`, to break a cycle.
pub fn exceptional_shifts<T: Scalar>(h: &Square<T>, k: usize) -> Shifts {
    let radius = size(h[(k, k - 1)]) + size(h[(k - 1, k - 2)]);
    let offset = c64::new(0.8, 0.6) * radius;
    [offset, offset.conj()].map(|offset| wide(h[(k, k)]) + offset)
}

impl<T: Scalar> Similarity<'_, T> {
    /// Step k reflects rows k to k + 2 of an unreduced block; the block's first one makes the bulge.
    /// Only `z_rows(k)` of `z` can be other than 0 in those columns.
    pub(super) fn chase(
        &mut self,
        block: Range<usize>,
        shifts: Shifts,
        steps: Range<usize>,
        z_rows: &dyn Fn(usize) -> Range<usize>,
    ) {
        vectorized(
            #[inline(always)]
            || {
                for k in steps {
                    if k + 3 > block.end {
                        self.reflect(block.clone(), k, self.bulge_at::<2>(k), z_rows(k));
                    } else {
                        let is_new = k == block.start;
                        let x = if is_new { self.new_bulge(k, shifts) } else { self.bulge_at(k) };
                        self.reflect(block.clone(), k, x, z_rows(k));
                    }
                }
            },
        )
    }

    #[inline(always)]
    fn bulge_at<const M: usize>(&self, k: usize) -> [T; M] {
        std::array::from_fn(|i| self.h[(k + i, k - 1)])
    }

    /// The direction of the first column of (H - first)(H - second), for the block from `k` on.
    fn new_bulge(&self, k: usize, [first, second]: Shifts) -> [T; 3] {
        let h = |i: usize, j: usize| wide(self.h[(k + i, k + j)]);
        let [shifted, below] = leveled([h(0, 0) - second, h(1, 0)]);
        let column = [
            (h(0, 0) - first) * shifted + h(0, 1) * below,
            ((h(0, 0) - first) + (h(1, 1) - second)) * below,
            h(2, 1) * below,
        ];
        leveled(column).map(Scalar::convert)
    }

    #[inline(always)]
    fn reflect<const M: usize>(
        &mut self,
        block: Range<usize>,
        k: usize,
        x: [T; M],
        z_rows: Range<usize>,
    ) {
        let Some((v, tau, beta)) = reflector(x) else { return };
        if k > block.start {
            (0..M).for_each(|i| self.h[(k + i, k - 1)] = if i == 0 { beta } else { T::zero() });
        }
        let (reach, conjugated) = (self.reach(block.clone()), v.map(T::conj));
        let (left, right) = (v.map(|v| v * tau.conj()), conjugated.map(|v| v * tau));
        let rows = reach.start..block.end.min(k + M + 1);
        self.h.mix_rows(k, k..reach.end, |x| reflected(x, conjugated, left));
        self.h.mix_columns(k, rows, |x| reflected(x, v, right));
        if let Some(z) = &mut self.z {
            z.mix_columns(k, z_rows, |x| reflected(x, v, right));
        }
    }
}

/// `x - (vᵀ x) w`, where `v` starts with 1.
#[inline(always)]
fn reflected<T: Scalar, const M: usize>(x: [T; M], v: [T; M], w: [T; M]) -> [T; M] {
    let weight = (1..M).fold(x[0], |sum, i| sum + x[i] * v[i]);
    std::array::from_fn(|i| x[i] - weight * w[i])
}

/// v, tau and beta, so that the adjoint of I - tau v vᴴ takes `x` to beta e₁. None if it is there.
#[inline(always)]
fn reflector<T: Scalar, const M: usize>(mut x: [T; M]) -> Option<([T; M], T, T)> {
    if x[1..].iter().all(T::is_zero) {
        return None;
    }
    let squares =
        |x: [T; M]| (1..M).fold(x[0] * x[0].conj(), |sum, i| sum + x[i] * x[i].conj()).re();
    let (mut sum, mut scale) = (squares(x), T::Real::one());
    if sum < T::real(tiny::<T>()) || Float::is_infinite(sum) {
        scale = x.iter().map(|it| it.largest_part()).fold(T::Real::zero(), Float::max);
        x = x.map(|it| it.over(T::from_real(scale)));
        sum = squares(x);
    }
    let beta = -Float::sqrt(sum).copysign(x[0].re());
    let pivot = x[0] - T::from_real(beta);
    let v = std::array::from_fn(|i| if i == 0 { T::one() } else { x[i].over(pivot) });
    Some((v, -T::from_parts(pivot.re() / beta, pivot.im() / beta), T::from_real(beta * scale)))
}
