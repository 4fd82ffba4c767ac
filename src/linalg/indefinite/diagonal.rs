//! What the block diagonal factor tells of its matrix: the inertia and the determinant.

use super::Pivots;
use crate::base::{HostMatrix, Matrix, Result, Scalar, Uplo, Vector, c64};
use crate::linalg::blas;
use crate::runtime::Queue;

/// Numbers with the signs and the product of D's eigenvalues.
pub struct BlockDiagonal(Vec<f64>);

fn download<T: Scalar>(queue: &Queue, entries: Vector<T>) -> Result<Vec<T>> {
    let packed = queue.workspace((entries.len(), 1))?;
    blas::copy(queue, entries, packed.vector())?;
    queue.download(packed.matrix())
}

impl BlockDiagonal {
    /// The real parts of the diagonal of `a`, as blocks of order 1.
    pub fn of_diagonal<T: Scalar>(queue: &Queue, a: Matrix<T>) -> Result<Self> {
        Ok(Self(download(queue, a.diagonal())?.into_iter().map(T::convert).collect()))
    }

    pub fn of_host<T: Scalar>(a: HostMatrix<T>, pivots: &Pivots) -> Self {
        let beside = |k| if pivots.uplo == Uplo::Lower { a.get(k + 1, k) } else { a.get(k, k + 1) };
        Self::new(pivots, |k| a.get(k, k), beside)
    }

    /// `a` is not empty.
    pub fn of_device<T: Scalar>(queue: &Queue, a: Matrix<T>, pivots: &Pivots) -> Result<Self> {
        let beside = if pivots.uplo == Uplo::Lower { a.block(1.., ..) } else { a.block(.., 1..) };
        let (diagonal, beside) =
            (download(queue, a.diagonal())?, download(queue, beside.diagonal())?);
        Ok(Self::new(pivots, |k| diagonal[k], |k| beside[k]))
    }

    fn new<T: Scalar>(
        pivots: &Pivots,
        diagonal: impl Fn(usize) -> T,
        beside: impl Fn(usize) -> T,
    ) -> Self {
        let mut values = Vec::new();
        for (k, is_pair) in pivots.blocks() {
            let first = diagonal(k).convert::<f64>();
            if !is_pair {
                values.push(first);
                continue;
            }
            let (second, size) = (diagonal(k + 1).convert(), beside(k).convert::<c64>().norm());
            if size == 0.0 {
                values.extend([first, second]);
                continue;
            }
            // The determinant over `size`. If it is not negative, the diagonal gives the sign.
            let rest = first / size * second - size;
            let sign = if rest >= 0.0 { first.signum() } else { 1.0 };
            values.extend([sign * rest, sign * size]);
        }
        Self(values)
    }

    /// How many eigenvalues are positive, negative and zero. A NaN is none of them.
    pub fn inertia(&self) -> [i32; 3] {
        [f64::gt, f64::lt, f64::eq].map(|is| self.0.iter().filter(|it| is(it, &0.0)).count() as i32)
    }

    /// The determinant's digits, which are 0 or of a size in [1, 10), and its power of ten.
    pub fn determinant<T: Scalar>(&self) -> [T; 2] {
        let (digits, power) = self.0.iter().fold((1.0, 0.0), |(digits, power), &value| {
            let value = decimal(value, 0.0);
            decimal(digits * value.0, power + value.1)
        });
        // Rounding to single precision can carry.
        let (digits, power) = decimal(digits.convert::<T>().convert(), power);
        [digits.convert(), power.convert()]
    }
}

fn decimal(mut digits: f64, mut power: f64) -> (f64, f64) {
    while digits != 0.0 && digits.abs() < 1.0 {
        (digits, power) = (digits * 10.0, power - 1.0);
    }
    while digits.is_finite() && digits.abs() >= 10.0 {
        (digits, power) = (digits / 10.0, power + 1.0);
    }
    (digits, power)
}
