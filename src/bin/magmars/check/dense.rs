//! Matrices in double complex, with the plain arithmetic that judges the library's results.

use super::options::{FULL, LOWER};
use super::reference::Op;
use num_complex::Complex64;
use std::ops::{Add, Index, IndexMut, Mul, Sub};

pub type Shape = (usize, usize);

pub const ZERO: Complex64 = Complex64::ZERO;
pub const ONE: Complex64 = Complex64::ONE;

#[derive(Clone)]
pub struct Dense {
    pub rows: usize,
    pub cols: usize,
    /// By columns.
    pub entries: Vec<Complex64>,
}

pub fn is_in(uplo: i32, row: usize, col: usize) -> bool {
    uplo == FULL || row == col || (uplo == LOWER) == (row > col)
}

impl Dense {
    pub fn new((rows, cols): Shape, mut entry: impl FnMut(usize, usize) -> Complex64) -> Self {
        Self {
            rows,
            cols,
            entries: (0..rows * cols).map(|it| entry(it % rows, it / rows)).collect(),
        }
    }

    pub fn identity(order: usize) -> Self {
        Self::new((order, order), |i, j| if i == j { ONE } else { ZERO })
    }

    pub fn shape(&self) -> Shape {
        (self.rows, self.cols)
    }

    pub fn map(&self, entry: impl Fn(usize, usize, Complex64) -> Complex64) -> Self {
        Self::new(self.shape(), |i, j| entry(i, j, self[(i, j)]))
    }

    pub fn corner(&self, shape: Shape) -> Self {
        Self::new(shape, |i, j| self[(i, j)])
    }

    /// With zeros outside the triangle.
    pub fn triangle(&self, uplo: i32) -> Self {
        self.map(|i, j, it| if is_in(uplo, i, j) { it } else { ZERO })
    }

    pub fn adjoint(&self) -> Self {
        Self::new((self.cols, self.rows), |i, j| self[(j, i)].conj())
    }

    pub fn after(&self, op: Op) -> Self {
        match op {
            Op::NoTrans => self.clone(),
            Op::Trans => self.adjoint().map(|_, _, it| it.conj()),
            Op::ConjTrans => self.adjoint(),
        }
    }

    pub fn times(&self, factor: Complex64) -> Self {
        self.map(|_, _, it| factor * it)
    }

    /// The product with the diagonal matrix of these values.
    pub fn times_diagonal(&self, values: &Self) -> Self {
        self.map(|_, j, it| it * values.entries[j])
    }

    /// The Hermitian matrix that has this triangle.
    pub fn hermitian(&self, uplo: i32) -> Self {
        self.map(|i, j, it| match is_in(uplo, i, j) {
            _ if i == j => it.re.into(),
            true => it,
            false => self[(j, i)].conj(),
        })
    }

    /// Moves the spectrum of a random matrix well to the right of 0, so that it needs no pivoting.
    /// The new diagonal is exact in every precision.
    pub fn shifted(&self) -> Self {
        let shift = 2.0 * (self.rows as f64).sqrt().ceil() + 2.0;
        self.map(|i, j, it| if i == j { shift.into() } else { it })
    }

    pub fn swap_rows(&mut self, first: usize, second: usize) {
        self.entries.chunks_mut(self.rows).for_each(|column| column.swap(first, second));
    }

    /// Frobenius's.
    pub fn norm(&self) -> f64 {
        self.entries.iter().map(Complex64::norm_sqr).sum::<f64>().sqrt()
    }

    /// Q `c`, where Q is the product of the reflectors that LAPACK stores in the columns of `self`.
    /// Their 1s are `shift` rows below the diagonal.
    pub fn reflect(&self, tau: &Self, shift: usize, mut c: Self) -> Self {
        for (j, tau) in tau.entries.iter().enumerate().take(self.rows - shift).rev() {
            let below = (j + shift + 1..self.rows).map(|i| self[(i, j)]);
            let v: Vec<_> = [ONE].into_iter().chain(below).collect();
            for column in c.entries.chunks_mut(self.rows).map(|it| &mut it[j + shift..]) {
                let weight =
                    tau * v.iter().zip(&*column).map(|(v, c)| v.conj() * c).sum::<Complex64>();
                column.iter_mut().zip(&v).for_each(|(c, v)| *c -= weight * v);
            }
        }
        c
    }
}

impl Index<Shape> for Dense {
    type Output = Complex64;

    fn index(&self, (row, col): Shape) -> &Complex64 {
        &self.entries[row + col * self.rows]
    }
}

impl IndexMut<Shape> for Dense {
    fn index_mut(&mut self, (row, col): Shape) -> &mut Complex64 {
        &mut self.entries[row + col * self.rows]
    }
}

impl Add<&Dense> for &Dense {
    type Output = Dense;

    fn add(self, other: &Dense) -> Dense {
        assert_eq!(self.shape(), other.shape());
        self.map(|i, j, it| it + other[(i, j)])
    }
}

impl Sub<&Dense> for &Dense {
    type Output = Dense;

    fn sub(self, other: &Dense) -> Dense {
        assert_eq!(self.shape(), other.shape());
        self.map(|i, j, it| it - other[(i, j)])
    }
}

impl Mul<&Dense> for &Dense {
    type Output = Dense;

    fn mul(self, other: &Dense) -> Dense {
        assert_eq!(self.cols, other.rows);
        let mut product = Dense::new((self.rows, other.cols), |_, _| ZERO);
        for (j, sums) in product.entries.chunks_mut(self.rows).enumerate() {
            let terms = self.entries.chunks(self.rows).zip(&other.entries[j * other.rows..]);
            for (column, factor) in terms.filter(|(_, factor)| **factor != ZERO) {
                sums.iter_mut().zip(column).for_each(|(sum, it)| *sum += it * factor);
            }
        }
        product
    }
}
