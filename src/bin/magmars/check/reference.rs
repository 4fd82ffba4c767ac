//! Test matrices, and plain arithmetic in double complex that says what results should be.

use super::Outcome;
use super::scalar::Scalar;
use num_complex::Complex64;

/// The error allowed in an entry, in epsilons of the sum of its terms' magnitudes.
pub const TOLERANCE: f64 = 30.0;

/// Gives numbers in (-1, 1) by Knuth's MMIX generator, whose high bits are the good ones.
pub fn uniform(mut state: u64) -> impl FnMut() -> f64 {
    move || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        state as i64 as f64 / i64::MAX as f64
    }
}

/// With MAGMA's values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    NoTrans = 111,
    Trans = 112,
    ConjTrans = 113,
}

/// Column-major. The padding is random too, so that a stray write shows.
pub struct Matrix<T> {
    pub rows: usize,
    pub cols: usize,
    pub ld: usize,
    pub data: Vec<T>,
}

impl<T: Scalar> Matrix<T> {
    pub fn random((rows, cols): (usize, usize), padding: usize, seed: u64) -> Self {
        let mut next = uniform(seed);
        let ld = rows + padding;
        Self { rows, cols, ld, data: (0..ld * cols).map(|_| T::new(next(), next())).collect() }
    }

    /// A random matrix that `op` turns into one of this shape.
    pub fn operand(op: Op, (rows, cols): (usize, usize), seed: u64) -> Self {
        Self::random(if op == Op::NoTrans { (rows, cols) } else { (cols, rows) }, 3, seed)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.data.as_slice())
    }

    /// An entry of op(self).
    pub fn at(&self, op: Op, row: usize, col: usize) -> Complex64 {
        match op {
            Op::NoTrans => self.data[row + col * self.ld].widen(),
            Op::Trans => self.at(Op::NoTrans, col, row),
            Op::ConjTrans => self.at(Op::NoTrans, col, row).conj(),
        }
    }

    /// Checks that `result` has this matrix's padding, and the `expected` entries.
    /// That gives each one's value and the error allowed in it.
    fn became(&self, result: &[T], expected: impl Fn(usize, usize) -> (Complex64, f64)) -> Outcome {
        for (index, (&before, &after)) in self.data.iter().zip(result).enumerate() {
            let (row, col) = (index % self.ld, index / self.ld);
            let (place, (value, allowed)) = if row < self.rows {
                ("entry", expected(row, col))
            } else {
                ("padding at", (before.widen(), 0.0))
            };
            let error = (after.widen() - value).l1_norm();
            if error > allowed || error.is_nan() {
                let value = T::new(value.re, value.im);
                return Err(format!("{place} ({row}, {col}) is {after}, not {value}"));
            }
        }
        Ok(())
    }

    pub fn became_copy(&self, result: &[T], source: &Self) -> Outcome {
        self.became(result, |row, col| (source.at(Op::NoTrans, row, col), 0.0))
    }

    /// Each entry must be the sum of its `terms`, but for rounding.
    pub fn became_sums<I>(&self, result: &[T], terms: impl Fn(usize, usize) -> I) -> Outcome
    where
        I: IntoIterator<Item = Complex64>,
    {
        self.became(result, |row, col| {
            let add = |(sum, size): (Complex64, f64), term: Complex64| {
                (sum + term, size + term.l1_norm())
            };
            let (sum, size) = terms(row, col).into_iter().fold(Default::default(), add);
            (sum, TOLERANCE * T::EPSILON * size)
        })
    }
}

/// The operands of C = alpha op(A) op(B) + beta C.
pub struct Product<T> {
    pub ops: (Op, Op),
    pub k: usize,
    pub alpha: T,
    pub beta: T,
    pub a: Matrix<T>,
    pub b: Matrix<T>,
    pub c: Matrix<T>,
}

impl<T: Scalar> Product<T> {
    pub fn random(ops: (Op, Op), [m, n, k]: [usize; 3]) -> Self {
        let (a, b) = (Matrix::operand(ops.0, (m, k), 1), Matrix::operand(ops.1, (k, n), 2));
        let (alpha, beta) = (T::new(0.7, -0.4), T::new(-1.3, 0.6));
        Self { ops, k, alpha, beta, a, b, c: Matrix::random((m, n), 5, 3) }
    }

    pub fn verify(&self, result: &[T]) -> Outcome {
        let Self { ops: (op_a, op_b), k, a, b, c, .. } = self;
        let (alpha, beta) = (self.alpha.widen(), self.beta.widen());
        let outcome = c.became_sums(result, |row, col| {
            let products =
                (0..*k).map(move |it| alpha * a.at(*op_a, row, it) * b.at(*op_b, it, col));
            products.chain([beta * c.at(Op::NoTrans, row, col)])
        });
        outcome.map_err(|why| {
            format!("{op_a:?}, {op_b:?}, m = {}, n = {}, k = {k}: {why}", c.rows, c.cols)
        })
    }
}
