//! Triangular solves and products of batches on the host.

use super::{for_each_member, member};
use crate::backend::batched::triangular::{BatchedTriangular, Triangles};
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::triangular;
use crate::backend::{Cpu, Lane};
use crate::base::{Batch, Op, Result, Scalar, Side, Triangular, settings};

impl<T: Scalar> BatchedTriangular<T> for Cpu {
    fn largest_triangles(&self, _: Triangles<T>, _: Batch<T>) -> Result<usize> {
        Ok(if settings::get().portable_only { 32 } else { usize::MAX })
    }

    fn apply_triangles(&self, _: Lane, alpha: T, a: Triangles<T>, b: Batch<T>) -> Result<()> {
        let operations = (b.rows() * b.cols()).saturating_mul(a.side.order(b.shape()));
        for_each_member(b.count(), operations, &|index| {
            let (matrix, b) = (member(a.members, index), member(b, index));
            let order = a.side.order(b.shape()).min(matrix.rows()).min(matrix.cols());
            let b = if a.side == Side::Left { b.block(..order, ..) } else { b.block(.., ..order) };
            if !b.is_empty() {
                let triangle =
                    Triangular::new(a.uplo, a.op, a.diag, matrix.block(..order, ..order));
                triangular::apply(a.action, a.side, alpha, triangle, Operand::new(b));
            }
            Ok(())
        })
    }

    fn solve_vectors(&self, _: Lane, a: Triangles<T>, x: Batch<T>, inc: isize) -> Result<()> {
        for_each_member(x.count(), x.cols() * x.cols(), &|index| {
            let triangle = Triangular::new(a.uplo, a.op, a.diag, member(a.members, index));
            let x = Operand::of((Op::Transpose, member(x, index)));
            let x = if inc < 0 { x.upside_down() } else { x };
            triangular::apply(a.action, a.side, T::one(), triangle, x);
            Ok(())
        })
    }
}
