//! Products in half precision on the host, through copies in single precision.

use super::Cpu;
use super::elements::{assign, for_each_entry};
use super::operand::Operand;
use super::product::multiply;
use crate::backend::{HalfBlas, HalfTarget, Lane, Workspace};
use crate::base::{Half, Matrix, Op, Part, Result};

fn widened<'a>(lane: Lane<'a>, a: Matrix<Half>) -> Result<Workspace<'a, f32>> {
    let copy = lane.workspace(a.shape())?;
    // SAFETY: (i, j) is inside `a`.
    assign(copy.matrix(), Part::Full, false, move |i, j| unsafe { *a.at(i, j) }.to_f32());
    Ok(copy)
}

impl HalfBlas for Cpu {
    fn half_gemm(
        &self,
        lane: Lane,
        alpha: f32,
        (op_a, a): (Op, Matrix<Half>),
        (op_b, b): (Op, Matrix<Half>),
        beta: f32,
        c: HalfTarget,
    ) -> Result<()> {
        let (a, b) = (widened(lane, a)?, widened(lane, b)?);
        let (a, b) = (Operand::of((op_a, a.matrix())), Operand::of((op_b, b.matrix())));
        let update = |c: Operand<f32>| match a.cols() {
            0 => c.update(|entry| if beta == 0.0 { 0.0 } else { beta * entry }),
            _ => multiply(alpha, a, b, beta, c),
        };
        match c {
            HalfTarget::Single(c) => update(Operand::new(c)),
            HalfTarget::Half(c) => {
                let copy = widened(lane, c)?;
                let sum = Operand::new(copy.matrix());
                update(sum);
                // SAFETY: (i, j) is inside `c`, and is visited once.
                for_each_entry(c.shape(), Part::Full, false, |i, j| unsafe {
                    *c.at(i, j) = Half::from_f32(sum.get(i, j))
                });
            }
        }
        Ok(())
    }
}
