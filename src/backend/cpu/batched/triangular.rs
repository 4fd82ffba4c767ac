//! Triangular solves and products of batches on the host.

use super::{for_each_member, member};
use crate::backend::batched::triangular::{Action, BatchedTriangular, Triangles};
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::triangular;
use crate::backend::{Cpu, Lane};
use crate::base::{Batch, Diag, Matrix, Op, Result, Scalar, Side, Triangular, settings};

/// Up to this many entries of `b`, plain loops are done before the blocked code has set up.
const FEW_ENTRIES: usize = 32;
/// Where the portable algorithms stop halving.
const PORTABLE_ORDER: usize = 32;

/// Applies one member, which has the order that `b` needs.
fn apply<T: Scalar>(alpha: T, a: &Triangles<T>, matrix: Matrix<T>, b: Operand<T>) {
    if b.rows() * b.cols() > FEW_ENTRIES {
        let triangle = Triangular::new(a.uplo, a.op, a.diag, matrix);
        return triangular::apply(a.action, a.side, alpha, triangle, b);
    }
    let turn = if a.side == Side::Right { Op::Transpose } else { Op::None };
    let (entries, b) = (Operand::of((a.op, matrix)).op(turn), b.op(turn));
    let (order, solves) = (b.rows(), a.action == Action::Solve);
    if !alpha.is_one() {
        b.update(|entry| alpha * entry);
    }
    for step in 0..order {
        // A product needs the other rows as they were, and a solve as they have become.
        let i = if a.is_forward() == solves { step } else { order - 1 - step };
        let others = if a.is_forward() { 0..i } else { i + 1..order };
        let diagonal = (a.diag == Diag::NonUnit).then(|| entries.get(i, i));
        for j in 0..b.cols() {
            let terms = others.clone().map(|k| entries.get(i, k) * b.get(k, j));
            let (own, sum) = (b.get(i, j), terms.fold(T::zero(), |sum, term| sum + term));
            let new = match solves {
                true => diagonal.map_or(own - sum, |divisor| (own - sum).over(divisor)),
                false => diagonal.map_or(own, |factor| factor * own) + sum,
            };
            b.set(i, j, new);
        }
    }
}

impl<T: Scalar> BatchedTriangular<T> for Cpu {
    fn largest_triangles(&self, _: Triangles<T>, _: Batch<T>) -> Result<usize> {
        Ok(if settings::get().portable_only { PORTABLE_ORDER } else { usize::MAX })
    }

    fn apply_triangles(&self, _: Lane, alpha: T, a: Triangles<T>, b: Batch<T>) -> Result<()> {
        let operations = (b.rows() * b.cols()).saturating_mul(a.side.order(b.shape()));
        for_each_member(b.count(), operations, &|index| {
            let (matrix, b) = (member(a.members, index), member(b, index));
            let order = a.side.order(b.shape()).min(matrix.rows()).min(matrix.cols());
            let b = if a.side == Side::Left { b.block(..order, ..) } else { b.block(.., ..order) };
            if !b.is_empty() {
                apply(alpha, &a, matrix.block(..order, ..order), Operand::new(b));
            }
            Ok(())
        })
    }

    fn solve_vectors(&self, _: Lane, a: Triangles<T>, x: Batch<T>, inc: isize) -> Result<()> {
        for_each_member(x.count(), x.cols() * x.cols(), &|index| {
            let x = Operand::of((Op::Transpose, member(x, index)));
            let x = if inc < 0 { x.upside_down() } else { x };
            apply(T::one(), &a, member(a.members, index), x);
            Ok(())
        })
    }
}
