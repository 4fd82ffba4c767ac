//! P A Pᵀ = L T Lᴴ with a banded T: the factors of Aasen's blocked method, found by eliminating a
//! block of columns at a time from both sides, as Parlett and Reid do.

use crate::base::{
    Diag, Matrix, Op, Part, Result, Scalar, Side, Symmetric, Symmetry, Triangular, Uplo,
};
use crate::linalg::spectral::hermitian::pencil::{self, Pencil};
use crate::linalg::{blas, cholesky, elements, lu};
use crate::runtime::Queue;

/// Leaves T's `width` subdiagonals in `uplo`, and beyond them L, moved by `width` columns towards
/// the first. L begins with `width` columns of the identity. The other triangle is overwritten.
pub fn reduce_to_band<T: Scalar>(
    queue: &Queue,
    (uplo, a): (Uplo, Matrix<T>),
    width: usize,
    pivots: &mut [i32],
) -> Result<()> {
    let mirror = |uplo: Uplo, a| {
        cholesky::make_diagonal_real(queue, a)?;
        elements::transpose(queue, uplo.into(), Op::Adjoint, a, a)
    };
    let (order, room) = (a.order(), queue.workspace((width, width))?);
    pivots.iter_mut().zip(1..).for_each(|(pivot, row)| *pivot = row);
    mirror(uplo, a)?;
    for start in (width..order).step_by(width) {
        let (panel, rest) = (a.block(start.., start - width..start), a.square(&(start..order)));
        let count = width.min(order - start);
        let found = &mut pivots[start..start + count];
        lu::factor(queue, panel, Some(found))?;
        lu::interchange(queue, Side::Left, found, false, a.block(start.., ..start - width))?;
        lu::interchange(queue, Side::Left, found, false, rest)?;
        lu::interchange(queue, Side::Right, found, false, rest)?;
        found.iter_mut().for_each(|pivot| *pivot += start as i32);

        let unit = room.matrix().square(&(0..count));
        elements::copy(queue, Part::Lower, panel.square(&(0..count)), unit)?;
        elements::fill(queue, Part::Upper, T::zero(), T::one(), unit)?;
        eliminate(queue, unit, panel.block(count.., ..count), rest)?;
        mirror(Uplo::Lower, rest)?;
    }
    if uplo == Uplo::Upper { mirror(Uplo::Lower, a) } else { Ok(()) }
}

/// The lower triangle of `a = L⁻¹ a L⁻ᴴ`, where L is `unit` over `below` and then the identity.
fn eliminate<T: Scalar>(
    queue: &Queue,
    unit: Matrix<T>,
    below: Matrix<T>,
    a: Matrix<T>,
) -> Result<()> {
    let (count, one) = (unit.order(), T::one());
    let [corner, rest] = [0..count, count..a.order()]
        .map(|span| Symmetric::new(Symmetry::Hermitian, Uplo::Lower, a.square(&span)));
    let edge = a.block(count.., ..count);
    let subtract_half =
        || blas::symm(queue, Side::Right, T::from_real(T::real(-0.5)), corner, below, one, edge);
    pencil::reduce(queue, Pencil::Quotient, Uplo::Lower, corner.matrix, unit)?;
    let adjoint = Triangular::new(Uplo::Lower, Op::Adjoint, Diag::Unit, unit);
    blas::trsm(queue, Side::Right, one, adjoint, edge)?;
    subtract_half()?;
    blas::syr2k(queue, -one, (Op::None, edge), below, one, rest)?;
    subtract_half()
}
