//! Matrix products of batches on the host.

use super::{for_each_member, member};
use crate::backend::batched::products::{
    BatchedHalfProducts, BatchedProducts, Product, Structure, dimensions,
};
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::{product, symmetric};
use crate::backend::{Cpu, Lane};
use crate::base::{Batch, Half, Matrix, Op, Part, Result, Scalar, Side, Symmetric, Symmetry, heap};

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

impl BatchedHalfProducts for Cpu {
    fn multiply_halves_batched(&self, _: Lane, product: &Product<Half>) -> Result<()> {
        let Product { a: (op_a, a), b: (op_b, b), c, .. } = *product;
        let (alpha, beta) = (product.alpha.to_f32(), product.beta.to_f32());
        let (m, n, k) = product.dimensions();
        for_each_member(c.count(), (m * n).saturating_mul(k + 1), &|index| {
            let mut sums = heap::zeros(m * n)?;
            if k > 0 {
                let (mut left, mut right) = (widened(a, index)?, widened(b, index)?);
                let left = Operand::packed(&mut left, a.shape()).op(op_a);
                let right = Operand::packed(&mut right, b.shape()).op(op_b);
                product::multiply(alpha, left, right, 0.0, Operand::packed(&mut sums, (m, n)));
            }
            for (place, sum) in places(member(c, index)).zip(sums) {
                // SAFETY: the place is inside the member.
                unsafe {
                    *place = Half::from_f32(if beta == 0.0 {
                        sum
                    } else {
                        sum + beta * (*place).to_f32()
                    })
                };
            }
            Ok(())
        })
    }
}

/// Column by column.
fn places(matrix: Matrix<Half>) -> impl Iterator<Item = *mut Half> {
    (0..matrix.cols()).flat_map(move |j| (0..matrix.rows()).map(move |i| matrix.at(i, j)))
}

fn widened(batch: Batch<Half>, index: usize) -> Result<Vec<f32>> {
    let mut copy = heap::zeros(batch.rows() * batch.cols())?;
    for (entry, place) in copy.iter_mut().zip(places(member(batch, index))) {
        // SAFETY: the place is inside the member.
        *entry = unsafe { *place }.to_f32();
    }
    Ok(copy)
}

fn multiply_member<T: Scalar>(all: &Product<T>, index: usize) {
    let Product { structure, alpha, a: (op_a, a), b: (op_b, b), beta, c } = *all;
    // SAFETY: this back end's device memory is the host's.
    let shapes = [a, b, c].map(|batch| unsafe { batch.member_shape(index) });
    let (m, n, k) = dimensions((op_a, shapes[0]), (op_b, shapes[1]), shapes[2]);
    // Unchecked routines are given any leading dimension for a matrix that is not needed.
    if m == 0 || n == 0 {
        return;
    }
    let c = member(c, index).block(..m, ..n);
    if k == 0 || alpha.is_zero() {
        return scale(structure, beta, c);
    }
    let (a, b) = (cut(op_a, member(a, index), (m, k)), cut(op_b, member(b, index), (k, n)));
    let (left, right) = (Operand::of((op_a, a)), Operand::of((op_b, b)));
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
