//! Matrix products of batches on the host.

use super::{for_each_member, member};
use crate::backend::batched::products::{BatchedProducts, Product, Structure, dimensions};
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::{product, symmetric};
use crate::backend::{Cpu, Lane};
use crate::base::{Matrix, Op, Part, Result, Scalar, Side, Symmetric, Symmetry};

/// Up to this many multiplications, plain loops end before the blocked code has begun.
const TINY: usize = 128;

impl<T: Scalar> BatchedProducts<T> for Cpu {
    fn multiply_batched(&self, _: Lane, product: &Product<T>) -> Result<()> {
        let (m, n, k) = product.dimensions();
        for_each_member(product.c.count(), (m * n).saturating_mul(k + 1), &|index| {
            multiply_member(product, index);
            Ok(())
        })
    }
}

fn multiply_member<T: Scalar>(all: &Product<T>, index: usize) {
    let Product { structure, alpha, a: (op_a, a), b: (op_b, b), beta, c } = *all;
    let [a, b, c] = [a, b, c].map(|batch| member(batch, index));
    let (m, n, k) = dimensions((op_a, a.shape()), (op_b, b.shape()), c.shape());
    let (a, b, c) = (cut(op_a, a, (m, k)), cut(op_b, b, (k, n)), c.block(..m, ..n));
    let (left, right) = (Operand::of((op_a, a)), Operand::of((op_b, b)));
    if m * n * k == 0 || alpha.is_zero() {
        return scale(structure, beta, c);
    }
    match structure {
        Structure::General if m * n * k <= TINY => {
            multiply_tiny(alpha, left, right, beta, Operand::new(c))
        }
        Structure::General => product::multiply(alpha, left, right, beta, Operand::new(c)),
        Structure::SymmetricFactor(side, symmetry, uplo) => {
            let (square, other) = if side == Side::Left { (a, right) } else { (b, left) };
            let square = Symmetric::new(symmetry, uplo, square);
            symmetric::product(side, alpha, square, other, beta, Operand::new(c));
        }
        Structure::RankK(symmetry, uplo) | Structure::Rank2K(symmetry, uplo) => {
            let mirror = symmetry.op();
            let terms =
                [(alpha, left, right), (symmetry.mirror(alpha), right.op(mirror), left.op(mirror))];
            let count = if matches!(structure, Structure::RankK(..)) { 1 } else { 2 };
            symmetric::update(&terms[..count], beta, Symmetric::new(symmetry, uplo, c));
        }
    }
}

fn multiply_tiny<T: Scalar>(alpha: T, a: Operand<T>, b: Operand<T>, beta: T, c: Operand<T>) {
    for j in 0..c.cols() {
        for i in 0..c.rows() {
            let sum = (0..a.cols()).fold(T::zero(), |sum, l| sum + a.get(i, l) * b.get(l, j));
            let kept = if beta.is_zero() { beta } else { beta * c.get(i, j) };
            c.set(i, j, alpha * sum + kept);
        }
    }
}

/// What is left of a product with nothing to add.
fn scale<T: Scalar>(structure: Structure, beta: T, c: Matrix<T>) {
    let (part, is_hermitian) = match structure {
        Structure::RankK(symmetry, uplo) | Structure::Rank2K(symmetry, uplo) => {
            (uplo.into(), symmetry == Symmetry::Hermitian)
        }
        _ => (Part::Full, false),
    };
    let c = Operand::new(c);
    for j in (0..c.cols()).filter(|_| !beta.is_one()) {
        for i in part.rows(j, c.rows()) {
            let old = if beta.is_zero() { beta } else { c.get(i, j) };
            c.set(i, j, beta * if is_hermitian && i == j { T::from_real(old.re()) } else { old });
        }
    }
}

/// The corner of a matrix of which `op` has this shape.
fn cut<T: Copy>(op: Op, matrix: Matrix<T>, shape: (usize, usize)) -> Matrix<T> {
    let (rows, cols) = op.shape(shape);
    matrix.block(..rows, ..cols)
}
