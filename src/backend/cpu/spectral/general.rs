//! Eigenvalues of general matrices on the host.

use crate::backend::Cpu;
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::product::{for_each_tile, multiply, useful_threads};
use crate::backend::cpu::slices::column_mut;
use crate::backend::spectral::general::GeneralEigen;
use crate::base::{HostMatrix, Matrix, Op, Scalar, Side};

/// A strip's rows or columns are a multiple of the first, and few enough for it to stay in cache.
const STRIP_UNIT: usize = 48;
const WIDEST_STRIP: usize = 192;

impl<T: Scalar> GeneralEigen<T> for Cpu {}

/// Multiplies disjoint matrices in place: by `uᴴ` from the left, or by `u` from the right.
pub fn transform_on_host<T: Scalar>(u: HostMatrix<T>, targets: &[(Side, HostMatrix<T>)]) {
    // SAFETY: this back end's device memory is the host's.
    let local = |it: HostMatrix<T>| unsafe { Matrix::new(it.ptr(), it.shape(), it.ld()) };
    let length = |&(side, it): &(Side, HostMatrix<T>)| side.order((it.cols(), it.rows()));
    let total: usize = targets.iter().map(length).sum();
    let threads = useful_threads(total * u.order() * u.order());
    let width =
        total.div_ceil(threads).next_multiple_of(STRIP_UNIT).clamp(STRIP_UNIT, WIDEST_STRIP);
    let mut strips = Vec::new();
    for target @ &(side, matrix) in targets {
        for first in (0..length(target)).step_by(width) {
            let span = first..length(target).min(first + width);
            let strip =
                if side == Side::Left { matrix.block(.., span) } else { matrix.block(span, ..) };
            strips.push((side, local(strip)));
        }
    }
    let transform = |&(side, strip): &(Side, Matrix<T>)| {
        let mut copy = Vec::with_capacity(strip.rows() * strip.cols());
        // SAFETY: the strip is on the host, and only this task uses it.
        (0..strip.cols()).for_each(|j| copy.extend_from_slice(unsafe { column_mut(strip, j) }));
        let (old, u) = (Operand::packed(&mut copy, strip.shape()), Operand::new(local(u)));
        let (a, b) = if side == Side::Left { (u.op(Op::Adjoint), old) } else { (old, u) };
        multiply(T::one(), a, b, T::zero(), Operand::new(strip));
    };
    match threads {
        1 => strips.iter().for_each(transform),
        _ => for_each_tile(strips.len(), &|strip| transform(&strips[strip])),
    }
}
