//! A vendor's solver, which gives only right eigenvectors. Left ones are the rows of their inverse,
//! if that is accurate, which it is not for a defective or clustered matrix. So vectors from here
//! count only once their residuals have been measured.

use super::Decomposition;
use super::numbers::{size, ulp};
use super::packing::{for_each_vector, read, vector_columns, write};
use super::square::Square;
use crate::base::{HostMatrix, Matrix, Op, Part, Result, Scalar, Side, c64};
use crate::linalg::spectral::scaling::Scaling;
use crate::linalg::{blas, elements, lu};
use crate::runtime::{Completion, Queue};
use std::ops::Range;
use std::sync::Mutex;

/// LAPACK's tests allow |A V - V W| to be 20 of these units, ulp |A| |V|, and MAGMA's 15.
const MOST_ULPS: f64 = 12.0;

/// None if there is no such solver, or its answer is not good enough. `a` is left as it is.
pub fn decompose<T: Scalar>(
    queue: &Queue,
    a: &mut Square<T>,
    [wants_left, wants_right]: [bool; 2],
) -> Result<Option<Decomposition<T>>> {
    let (n, wants_any) = (a.order(), wants_left || wants_right);
    let matrix = queue.padded_workspace((n, n))?;
    let vectors = wants_any.then(|| queue.padded_workspace((n, n))).transpose()?;
    let (matrix, vectors) = (matrix.matrix(), vectors.as_ref().map(|it| it.matrix()));
    queue.copy(a.view(), matrix, Completion::Finished)?;
    let Some(scaling) = Scaling::into_range(queue, Part::Full, matrix, 0)? else { return Ok(None) };
    let found = queue.run(|kernels, lane| kernels.fast_general_eigen(lane, matrix, vectors))?;
    let Some(mut values) = found.filter(|values| are_well_formed::<T>(values)) else {
        return Ok(None);
    };
    values.iter_mut().for_each(|value| *value = scaling.inverse().of(*value));
    let Some(vectors) = vectors else {
        return Ok(Some(Decomposition { values, left: None, right: None }));
    };
    queue.copy(a.view(), matrix, Completion::Finished)?;
    let mut right = downloaded(queue, vectors)?;
    let judge = Judge { queue, a: matrix, values: &values, norms: norms(a) };
    if judge.examine(Side::Right, vectors, right.view())?.is_some() {
        return Ok(None);
    }
    let left = if wants_left { judge.left_vectors(vectors, right.view())? } else { None };
    let right = wants_right.then_some(right);
    Ok((left.is_some() == wants_left).then_some(Decomposition { values, left, right }))
}

/// Finite, and in conjugate pairs if the matrix is real.
fn are_well_formed<T: Scalar>(values: &[c64]) -> bool {
    let vectors = vector_columns::<T>(values);
    let is_whole = |columns: &Range<usize>| {
        columns.len() == 1 || values.get(columns.start + 1) == Some(&values[columns.start].conj())
    };
    values.iter().all(|value| value.is_finite())
        && vectors.iter().all(is_whole)
        && vectors.into_iter().flatten().eq(0..values.len())
}

fn downloaded<T: Scalar>(queue: &Queue, source: Matrix<T>) -> Result<Square<T>> {
    let mut copy = Square::zeros(source.order())?;
    queue.copy(source, copy.view(), Completion::Finished).map(|()| copy)
}

/// The 1-norms of the adjoint and of the matrix.
fn norms<T: Scalar>(a: &Square<T>) -> [f64; 2] {
    let (mut rows, mut columns) = (vec![0.0; a.order()], vec![0.0; a.order()]);
    for (j, column) in columns.iter_mut().enumerate() {
        rows.iter_mut().zip(a.column(j)).for_each(|(row, &it)| *row += size(it));
        *column = a.column(j).iter().map(|&it| size(it)).sum();
    }
    [rows, columns].map(|sums| sums.into_iter().fold(0.0, f64::max))
}

struct Judge<'a, T> {
    queue: &'a Queue,
    a: Matrix<'a, T>,
    values: &'a [c64],
    norms: [f64; 2],
}

impl<T: Scalar> Judge<'_, T> {
    /// `op(a) b` on the host.
    fn product(&self, a: (Op, Matrix<T>), b: Matrix<T>) -> Result<Square<T>> {
        let product = self.queue.workspace(b.shape())?;
        blas::gemm(self.queue, T::one(), a, (Op::None, b), T::zero(), product.matrix())?;
        downloaded(self.queue, product.matrix())
    }

    /// The residuals of vectors that are both on the device and on the host, if they are too large.
    fn examine(
        &self,
        side: Side,
        there: Matrix<T>,
        here: HostMatrix<T>,
    ) -> Result<Option<Square<T>>> {
        let is_right = side == Side::Right;
        let mut residuals =
            self.product((if is_right { Op::None } else { Op::Adjoint }, self.a), there)?;
        let (values, view, sizes) = (self.values, residuals.view(), Mutex::new(Vec::new()));
        for_each_vector::<T>(self.values, &|columns| {
            let value = values[columns.start];
            let value = if is_right { value } else { value.conj() };
            let (x, mut residual) = (read(here, columns.clone()), read(view, columns.clone()));
            residual.iter_mut().zip(&x).for_each(|(it, x)| *it -= value * x);
            let length = x.iter().map(c64::norm_sqr).sum::<f64>().sqrt();
            let sums = [&residual, &x].map(|x| x.iter().map(|&it| size(it)).sum::<f64>() / length);
            sizes.lock().unwrap().push(sums);
            write(view, columns, residual.into_iter().enumerate());
        });
        let sizes = sizes.into_inner().unwrap();
        let widest = sizes.iter().fold(0.0, |widest, it| it[1].max(widest));
        let allowed = MOST_ULPS * ulp::<T>() * self.norms[usize::from(is_right)] * widest;
        let is_good = sizes.iter().all(|[residual, x]| *residual <= allowed && *x > 0.0);
        Ok((!is_good).then_some(residuals))
    }

    /// V⁻ᴴ, which in a real matrix's packing too holds the left vectors. None if it is inaccurate.
    fn left_vectors(&self, v: Matrix<T>, right: HostMatrix<T>) -> Result<Option<Square<T>>> {
        let (queue, u) = (self.queue, self.queue.padded_workspace(v.shape())?);
        let u = u.matrix();
        elements::fill(queue, Part::Full, T::zero(), T::one(), u)?;
        let mut pivots = vec![0; v.order()];
        if lu::factor(queue, v, Some(&mut pivots))?.is_some() {
            return Ok(None);
        }
        lu::solve(queue, Op::Adjoint, v, Some(&pivots), u)?;
        let mut left = downloaded(queue, u)?;
        let Some(mut residuals) = self.examine(Side::Left, u, left.view())? else {
            return Ok(Some(left));
        };
        // Inverting has multiplied the residuals by V's condition. One Newton step removes all of
        // each but its part along the right vector, which is no larger than that one's residual.
        self.remove_part_along(right, residuals.view());
        let operand = queue.workspace(v.shape())?;
        let operand = operand.matrix();
        queue.copy(right, v, Completion::Finished)?;
        queue.copy(residuals.view(), operand, Completion::Finished)?;
        let mut steps = self.product((Op::Adjoint, v), operand)?;
        self.divide_by_gaps(steps.view());
        queue.copy(steps.view(), operand, Completion::Finished)?;
        elements::copy(queue, Part::Full, u, v)?;
        blas::gemm(queue, -T::one(), (Op::None, v), (Op::None, operand), T::one(), u)?;
        queue.copy(u, left.view(), Completion::Finished)?;
        Ok(self.examine(Side::Left, u, left.view())?.is_none().then_some(left))
    }

    fn remove_part_along(&self, right: HostMatrix<T>, residuals: HostMatrix<T>) {
        for_each_vector::<T>(self.values, &|columns| {
            let (v, residual) = (read(right, columns.clone()), read(residuals, columns.clone()));
            let dot = |x: &[c64]| v.iter().zip(x).map(|(v, x)| v.conj() * x).sum::<c64>();
            let share = dot(&residual) / dot(&v).re;
            write(
                residuals,
                columns,
                residual.iter().zip(&v).map(|(it, v)| it - share * v).enumerate(),
            );
        });
    }

    /// Solves (W - λ)ᴴ x = b for each column b and its λ, skipping eigenvalues too near to λ.
    fn divide_by_gaps(&self, sides: HostMatrix<T>) {
        let (values, least_gap) = (self.values, ulp::<T>() * self.norms[0]);
        let blocks = vector_columns::<T>(values);
        for_each_vector::<T>(self.values, &|columns| {
            let own = values[columns.start];
            let over_gap = |side: c64, value: c64| match (value - own).conj() {
                gap if size(gap) <= least_gap => c64::ZERO,
                gap => side.over(gap),
            };
            let mut x = read(sides, columns.clone());
            for block in &blocks {
                let (k, value) = (block.start, values[block.start]);
                if block.len() == 1 {
                    x[k] = over_gap(x[k], value);
                } else {
                    // The eigenvectors of a pair's block are (1, i) and (1, -i).
                    let up = over_gap((x[k] - c64::I * x[k + 1]) * 0.5, value);
                    let down = over_gap((x[k] + c64::I * x[k + 1]) * 0.5, value.conj());
                    (x[k], x[k + 1]) = (up + down, c64::I * (up - down));
                }
            }
            write(sides, columns, x.into_iter().enumerate());
        });
    }
}
