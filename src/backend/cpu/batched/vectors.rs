//! Matrix-vector products of batches on the host.

use super::{for_each_member, member};
use crate::backend::batched::vectors::{BatchedVectors, Form, Vectors};
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::product::multiply;
use crate::backend::cpu::symmetric;
use crate::backend::{Cpu, Lane};
use crate::base::{Batch, Result, Scalar, Side, Symmetric, Symmetry, Vector};

fn column<T: Scalar>(vectors: Vectors<T>, index: usize) -> Operand<T> {
    let row = member(vectors.rows, index);
    // SAFETY: the member exists, and its increment says where its entries are.
    Operand::column(unsafe { Vector::new(row.ptr(), row.cols(), vectors.increments.of(index)) })
}

impl<T: Scalar> BatchedVectors<T> for Cpu {
    fn multiply_vectors(
        &self,
        _: Lane,
        alpha: T,
        (form, a): (Form, Batch<T>),
        x: Vectors<T>,
        beta: T,
        y: Vectors<T>,
    ) -> Result<()> {
        // Each entry comes from memory for one operation.
        for_each_member(a.count(), 4 * a.rows() * a.cols(), &|index| {
            let a = member(a, index);
            if a.is_empty() {
                return Ok(());
            }
            let y = column(y, index);
            match form {
                _ if alpha.is_zero() => {
                    y.update(|old| if beta.is_zero() { beta } else { beta * old })
                }
                Form::General(op) => {
                    multiply(alpha, Operand::of((op, a)), column(x, index), beta, y)
                }
                Form::Hermitian(uplo) => {
                    let a = Symmetric::new(Symmetry::Hermitian, uplo, a);
                    symmetric::product(Side::Left, alpha, a, column(x, index), beta, y);
                }
            }
            Ok(())
        })
    }
}
