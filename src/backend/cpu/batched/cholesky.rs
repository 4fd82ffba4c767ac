//! Cholesky factorization of batches on the host.

use super::{for_each_member, member};
use crate::backend::batched::cholesky::{BatchedCholesky, LEAST_FUSED_CHOLESKY};
use crate::backend::cpu::cholesky::tiles;
use crate::backend::cpu::operand::Operand;
use crate::backend::{Cpu, Lane};
use crate::base::{Batch, Op, Result, Scalar, Uplo, Vector, settings};

impl<T: Scalar> BatchedCholesky<T> for Cpu {
    fn largest_fused_cholesky(&self, _: usize) -> Result<usize> {
        Ok(if settings::get().portable_only { LEAST_FUSED_CHOLESKY } else { usize::MAX })
    }

    fn cholesky_of_members(
        &self,
        _: Lane,
        uplo: Uplo,
        a: Batch<T>,
        infos: Vector<i32>,
        earlier: usize,
    ) -> Result<()> {
        for_each_member(a.count(), a.rows().saturating_pow(3) / 6, &|index| {
            // SAFETY: the device's memory is the host's, and only this member uses the entry.
            let info = unsafe { &mut *infos.at(index) };
            if earlier == 0 || *info == 0 {
                let failure = tiles::factor(uplo, member(a, index));
                *info = failure.map_or(0, |place| (earlier + place + 1) as i32);
            }
            Ok(())
        })
    }

    fn clear_after_failures(
        &self,
        _: Lane,
        uplo: Uplo,
        a: Batch<T>,
        infos: Vector<i32>,
    ) -> Result<()> {
        for index in 0..a.count() {
            // SAFETY: the device's memory is the host's.
            let info = unsafe { *infos.at(index) } as usize;
            let lower = Operand::new(member(a, index)).op(uplo.to_lower(Op::Transpose));
            for i in (info..lower.rows()).filter(|_| info > 0) {
                (0..=i).for_each(|j| lower.set(i, j, T::zero()));
            }
        }
        Ok(())
    }
}
