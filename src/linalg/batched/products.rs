//! Matrix products of batches. Sizes may vary, and each of a member's dimensions is the smaller of
//! what the matrices that share it offer.

use crate::backend::batched::products::{Product, Structure};
use crate::base::{Batch, Half, Op, Result, Scalar, Side, Symmetry, Uplo};
use crate::runtime::Queue;

/// `c = alpha op(a) op(b) + beta c`.
pub fn gemm<T: Scalar>(
    queue: &Queue,
    alpha: T,
    a: (Op, Batch<T>),
    b: (Op, Batch<T>),
    beta: T,
    c: Batch<T>,
) -> Result<()> {
    multiply(queue, &Product { structure: Structure::General, alpha, a, b, beta, c })
}

/// The same for members of one shape in half precision, summed in single precision.
pub fn half_gemm(
    queue: &Queue,
    alpha: Half,
    a: (Op, Batch<Half>),
    b: (Op, Batch<Half>),
    beta: Half,
    c: Batch<Half>,
) -> Result<()> {
    let product = Product { structure: Structure::General, alpha, a, b, beta, c };
    queue.unless::<f32, _>(c.is_empty(), |kernels, lane| {
        kernels.multiply_halves_batched(lane, &product)
    })
}

/// `c = alpha a b + beta c` from the left, or `alpha b a + beta c`, given one triangle of `a`.
pub fn symm<T: Scalar>(
    queue: &Queue,
    (side, symmetry, uplo): (Side, Symmetry, Uplo),
    alpha: T,
    (a, b): (Batch<T>, Batch<T>),
    beta: T,
    c: Batch<T>,
) -> Result<()> {
    let [a, b] = if side == Side::Left { [a, b] } else { [b, a] }.map(|it| (Op::None, it));
    let structure = Structure::SymmetricFactor(side, symmetry, uplo);
    multiply(queue, &Product { structure, alpha, a, b, beta, c })
}

/// One triangle of `c = alpha op(a) op(a)' + beta c`, where `'` and any transposition are `c`'s own
/// mirroring. If that is Hermitian, `alpha` and `beta` are real.
pub fn syrk<T: Scalar>(
    queue: &Queue,
    (symmetry, uplo): (Symmetry, Uplo),
    alpha: T,
    (op, a): (Op, Batch<T>),
    beta: T,
    c: Batch<T>,
) -> Result<()> {
    let (left, right) = mirrored_pair(op, symmetry);
    let structure = Structure::RankK(symmetry, uplo);
    multiply(queue, &Product { structure, alpha, a: (left, a), b: (right, a), beta, c })
}

/// One triangle of `c = alpha op(a) op(b)' + alpha' op(b) op(a)' + beta c`.
pub fn syr2k<T: Scalar>(
    queue: &Queue,
    (symmetry, uplo): (Symmetry, Uplo),
    alpha: T,
    (op, a, b): (Op, Batch<T>, Batch<T>),
    beta: T,
    c: Batch<T>,
) -> Result<()> {
    let (left, right) = mirrored_pair(op, symmetry);
    let structure = Structure::Rank2K(symmetry, uplo);
    multiply(queue, &Product { structure, alpha, a: (left, a), b: (right, b), beta, c })
}

/// How the two factors enter a rank-k update.
fn mirrored_pair(op: Op, symmetry: Symmetry) -> (Op, Op) {
    if op == Op::None { (Op::None, symmetry.op()) } else { (symmetry.op(), Op::None) }
}

fn multiply<T: Scalar>(queue: &Queue, product: &Product<T>) -> Result<()> {
    let (m, n, k) = product.dimensions();
    let changes_nothing = (k == 0 || product.alpha.is_zero()) && product.beta.is_one();
    let is_trivial = product.c.count() == 0 || m == 0 || n == 0 || changes_nothing;
    queue.unless(is_trivial, |kernels, lane| kernels.multiply_batched(lane, product))
}
