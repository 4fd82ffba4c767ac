//! Band LU of batches on the host.

use super::{for_each_member, member};
use crate::backend::batched::band::{BandBatch, BatchedBand};
use crate::backend::cpu::band::{
    clear_fill_in, factor_panel, solve_column, solve_column_transposed,
};
use crate::backend::cpu::slices::column_mut;
use crate::backend::{BandFactors, BandMatrix, Cpu, Lane};
use crate::base::{Batch, Op, Result, Scalar, Vector};

fn factors<T: Scalar>(a: BandBatch<T>, index: usize) -> BandFactors<T> {
    let matrix = BandMatrix { storage: member(a.storage, index), rows: a.rows, below: a.below };
    BandFactors { matrix, pivots: member(a.pivots, index).column(0) }
}

impl<T: Scalar> BatchedBand<T> for Cpu {
    fn factor_bands(&self, _: Lane, a: BandBatch<T>, infos: Vector<i32>) -> Result<()> {
        let operations = (a.storage.rows() * a.storage.cols()).saturating_mul(a.below + 1);
        for_each_member(infos.len(), operations, &|index| {
            let (a, info) = (factors(a, index), infos.segment(index..=index));
            // SAFETY: the device's memory is the host's, and only this member uses the entry.
            unsafe { info.ptr().write(0) };
            clear_fill_in(a.matrix);
            factor_panel(a, 0..a.pivots.len(), a.matrix.cols(), info);
            Ok(())
        })
    }

    fn solve_bands(
        &self,
        _: Lane,
        (op, a): (Op, BandBatch<T>),
        b: Batch<T>,
        infos: Option<Vector<i32>>,
    ) -> Result<()> {
        let solve = if op == Op::None { solve_column } else { solve_column_transposed };
        let conjugate_for_adjoint = |x: &mut [T]| {
            if op == Op::Adjoint {
                x.iter_mut().for_each(|entry| *entry = entry.conj());
            }
        };
        for_each_member(b.count() * b.cols(), a.storage.rows() * b.rows(), &|column| {
            let index = column / b.cols();
            // SAFETY: the device's memory is the host's.
            if infos.is_none_or(|infos| unsafe { *infos.at(index) } == 0) {
                // SAFETY: each column has one thread.
                let x = unsafe { column_mut(member(b, index), column % b.cols()) };
                conjugate_for_adjoint(x);
                solve(factors(a, index), x);
                conjugate_for_adjoint(x);
            }
            Ok(())
        })
    }
}
