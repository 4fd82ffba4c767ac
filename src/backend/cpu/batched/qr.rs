//! QR factorization of batches on the host.

use super::{for_each_member, member};
use crate::backend::batched::qr::{BatchedQr, NARROW};
use crate::backend::cpu::householder::blocked;
use crate::backend::cpu::operand::Operand;
use crate::backend::{Cpu, Lane};
use crate::base::{Batch, Result, Scalar, Vector, settings};

/// Up to this many reflectors, making blocks of them costs more than it saves.
const MOST_UNBLOCKED: usize = 40;

impl<T: Scalar> BatchedQr<T> for Cpu {
    fn factor_qr_members(
        &self,
        _: Lane,
        a: Batch<T>,
        tau: Batch<T>,
        infos: Vector<i32>,
    ) -> Result<Option<()>> {
        if settings::get().portable_only && a.cols() > NARROW {
            return Ok(None);
        }
        let factor =
            if tau.rows() <= MOST_UNBLOCKED { blocked::factor_unblocked } else { blocked::factor };
        let operations = (a.rows() * a.cols()).saturating_mul(tau.rows());
        for_each_member(a.count(), operations, &|index| {
            factor(member(a, index), member(tau, index).column(0));
            // SAFETY: the entry exists, and this back end's device memory is the host's.
            unsafe { infos.at(index).write(0) };
            Ok(())
        })
        .map(Some)
    }

    fn grams_to_triangles(&self, _: Lane, grams: Batch<T>, tau: Batch<T>) -> Result<()> {
        let order = grams.rows();
        for_each_member(grams.count(), order.saturating_pow(3) / 6, &|index| {
            let [t, tau] = [grams, tau].map(|batch| Operand::new(member(batch, index)));
            for j in 0..order {
                // Row i needs the Gram matrix's column from i down, which is still there.
                for i in 0..j {
                    let sum = (i..j).fold(T::zero(), |sum, k| sum + t.get(i, k) * t.get(k, j));
                    t.set(i, j, -tau.get(j, 0) * sum);
                    t.set(j, i, T::zero());
                }
                t.set(j, j, tau.get(j, 0));
            }
            Ok(())
        })
    }
}
