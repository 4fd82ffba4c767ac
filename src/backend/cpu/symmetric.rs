//! Products with, and updates of, a matrix of which one triangle is stored.

use super::operand::Operand;
use super::product::{DEPTH, for_each_tile, multiply, useful_threads};
use crate::base::{Op, Part, Scalar, Side, Symmetric, Symmetry, Uplo};

/// The order up to which a diagonal block is handled as a full matrix.
const DIAGONAL_BLOCK: usize = 48;
const SMALLEST_TILE: usize = 96;
const LARGEST_TILE: usize = 1152;
const TILES_PER_THREAD: usize = 4;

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
    let (order, depth) = (c.matrix.rows(), terms[0].1.cols());
    let wanted = match useful_threads((order * order / 2).saturating_mul(depth)) {
        1 => 1,
        threads => (2 * TILES_PER_THREAD * threads).isqrt(),
    };
    let tile =
        order.div_ceil(wanted).next_multiple_of(DIAGONAL_BLOCK).clamp(SMALLEST_TILE, LARGEST_TILE);
    let blocks = order.div_ceil(tile);
    let span = |block: usize| block * tile..order.min((block + 1) * tile);
    let tiles: Vec<_> =
        (0..blocks).flat_map(|j| Part::from(c.uplo).rows(j, blocks).map(move |i| (i, j))).collect();
    for_each_tile(tiles.len(), &|tile| {
        let (rows, cols) = (span(tiles[tile].0), span(tiles[tile].1));
        let target = c.matrix.block(rows.clone(), cols.clone());
        let (mut beta, mut storage) = (beta, Vec::new());
        for &(alpha, a, b) in terms {
            for start in (0..depth).step_by(DEPTH) {
                let inner = start..depth.min(start + DEPTH);
                let (a, b) = (a.block(rows.clone(), inner.clone()), b.block(inner, cols.clone()));
                if rows == cols {
                    // Once for all the products that the triangle is cut into.
                    let b = if b.runs_along_rows() { b.repacked(&mut storage) } else { b };
                    update_triangle((alpha, a, b), beta, Symmetric { matrix: target, ..c });
                } else {
                    multiply(alpha, a, b, beta, Operand::new(target));
                }
                beta = T::one();
            }
        }
    });
}

fn update_triangle<T: Scalar>((alpha, a, b): Term<T>, beta: T, c: Symmetric<T>) {
    let (order, target) = (c.matrix.rows(), Operand::new(c.matrix));
    if order > DIAGONAL_BLOCK {
        let middle = (order / 2).next_multiple_of(DIAGONAL_BLOCK / 2);
        let (top, bottom) = (0..middle, middle..order);
        let corner = if c.uplo == Uplo::Lower { (&bottom, &top) } else { (&top, &bottom) };
        for (rows, cols) in [(&top, &top), corner, (&bottom, &bottom)] {
            let (a, b) = (a.row_block(rows.clone()), b.block(0..b.rows(), cols.clone()));
            let matrix = c.matrix.block(rows.clone(), cols.clone());
            match rows == cols {
                true => update_triangle((alpha, a, b), beta, Symmetric { matrix, ..c }),
                false => multiply(alpha, a, b, beta, Operand::new(matrix)),
            }
        }
        return;
    }
    let mut entries = vec![T::zero(); order * order];
    let sum = Operand::packed(&mut entries, (order, order));
    multiply(alpha, a, b, T::zero(), sum);
    for j in 0..order {
        for i in Part::from(c.uplo).rows(j, order) {
            let tidy = |entry| if i == j { on_diagonal(c.symmetry, entry) } else { entry };
            let kept = if beta.is_zero() { beta } else { beta * tidy(target.get(i, j)) };
            target.set(i, j, tidy(kept + sum.get(i, j)));
        }
    }
}
