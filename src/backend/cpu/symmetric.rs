//! Products with, and updates of, a matrix of which one triangle is stored.

use super::operand::Operand;
use super::product::{for_each_tile, multiply};
use crate::base::{Op, Part, Scalar, Side, Symmetric, Symmetry, Uplo};

/// The order up to which a diagonal block is handled as a full matrix.
const DIAGONAL_BLOCK: usize = 48;
const TILE: usize = 192;

/// A term `alpha a b` of an update.
pub type Term<'a, T> = (T, Operand<'a, T>, Operand<'a, T>);

fn on_diagonal<T: Scalar>(symmetry: Symmetry, entry: T) -> T {
    if symmetry == Symmetry::Hermitian { T::from_real(entry.re()) } else { entry }
}

/// `c = alpha a b + beta c`, or the same from the right.
pub fn product<T: Scalar>(
    side: Side,
    alpha: T,
    a: Symmetric<T>,
    b: Operand<T>,
    beta: T,
    c: Operand<T>,
) {
    let turn = if side == Side::Right { Op::Transpose } else { Op::None };
    let mirror = if a.uplo == Uplo::Lower { Op::None } else { a.symmetry.op() };
    let mut lower = Operand::new(a.matrix).op(mirror);
    if side == Side::Right {
        // The transpose of a Hermitian matrix is its conjugate.
        lower = lower.op(a.symmetry.op()).op(Op::Transpose);
    }
    left_product(a.symmetry, alpha, lower, b.op(turn), beta, c.op(turn));
}

fn left_product<T: Scalar>(
    symmetry: Symmetry,
    alpha: T,
    lower: Operand<T>,
    b: Operand<T>,
    beta: T,
    c: Operand<T>,
) {
    let order = lower.rows();
    if order <= DIAGONAL_BLOCK {
        let mut entries = vec![T::zero(); order * order];
        let full = Operand::packed(&mut entries, (order, order));
        for j in 0..order {
            full.set(j, j, on_diagonal(symmetry, lower.get(j, j)));
            for i in j + 1..order {
                full.set(i, j, lower.get(i, j));
                full.set(j, i, symmetry.mirror(lower.get(i, j)));
            }
        }
        return multiply(alpha, full, b, beta, c);
    }
    let (top, bottom) = (0..order / 2, order / 2..order);
    for half in [top.clone(), bottom.clone()] {
        left_product(
            symmetry,
            alpha,
            lower.block(half.clone(), half.clone()),
            b.row_block(half.clone()),
            beta,
            c.row_block(half),
        );
    }
    let below = lower.block(bottom.clone(), top.clone());
    multiply(alpha, below, b.row_block(top.clone()), T::one(), c.row_block(bottom.clone()));
    multiply(alpha, below.op(symmetry.op()), b.row_block(bottom), T::one(), c.row_block(top));
}

/// `c = beta c` plus the sum of `terms`, in `c`'s triangle alone.
pub fn update<T: Scalar>(terms: &[Term<T>], beta: T, c: Symmetric<T>) {
    let order = c.matrix.rows();
    let blocks = order.div_ceil(TILE);
    let span = |block: usize| block * TILE..order.min((block + 1) * TILE);
    let tiles: Vec<_> =
        (0..blocks).flat_map(|j| Part::from(c.uplo).rows(j, blocks).map(move |i| (i, j))).collect();
    for_each_tile(tiles.len(), &|tile| {
        update_block(terms, beta, c, span(tiles[tile].0), span(tiles[tile].1))
    });
}

fn update_block<T: Scalar>(
    terms: &[Term<T>],
    beta: T,
    c: Symmetric<T>,
    rows: std::ops::Range<usize>,
    cols: std::ops::Range<usize>,
) {
    let target = Operand::new(c.matrix).block(rows.clone(), cols.clone());
    let add_terms = |beta: T, sum: Operand<T>| {
        for (index, &(alpha, a, b)) in terms.iter().enumerate() {
            let beta = if index == 0 { beta } else { T::one() };
            multiply(
                alpha,
                a.row_block(rows.clone()),
                b.block(0..b.rows(), cols.clone()),
                beta,
                sum,
            );
        }
    };
    let order = rows.len();
    if rows != cols {
        add_terms(beta, target);
    } else if order > DIAGONAL_BLOCK {
        let (top, bottom) = (rows.start..rows.start + order / 2, rows.start + order / 2..rows.end);
        let corner = if c.uplo == Uplo::Lower { (&bottom, &top) } else { (&top, &bottom) };
        for (rows, cols) in [(&top, &top), corner, (&bottom, &bottom)] {
            update_block(terms, beta, c, rows.clone(), cols.clone());
        }
    } else {
        let mut entries = vec![T::zero(); order * order];
        let sum = Operand::packed(&mut entries, (order, order));
        add_terms(T::zero(), sum);
        for j in 0..order {
            for i in Part::from(c.uplo).rows(j, order) {
                let tidy = |entry| if i == j { on_diagonal(c.symmetry, entry) } else { entry };
                let kept = if beta.is_zero() { beta } else { beta * tidy(target.get(i, j)) };
                target.set(i, j, tidy(kept + sum.get(i, j)));
            }
        }
    }
}
