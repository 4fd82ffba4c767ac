//! Singular values and Hermitian eigenvalues of batches: by the back end's kernels, and one member
//! at a time where it has none.

pub use crate::backend::spectral::jacobi::{EigenBatch, SvdBatch};

use super::{hermitian, svd};
use crate::backend::for_each_member;
use crate::base::{Batch, HostMatrix, Matrix, Part, Result, Scalar, Vector};
use crate::linalg::batched::elements;
use crate::runtime::{Completion, Queue};
use std::ops::Range;

/// A decomposition takes about this many operations for each one of a product of its size.
const COST: usize = 16;

pub fn decompose<T: Scalar>(queue: &Queue, batch: SvdBatch<T>) -> Result<()> {
    if batch.a.is_empty() {
        return clear(queue, batch.infos);
    }
    let done = queue.run(|kernels, lane| kernels.decompose_members(lane, batch))?;
    one_by_one(queue, done..batch.a.count(), batch.a.shape(), &|queue, member| {
        let SvdBatch { a, values, u, v, infos } = batch.members(member);
        let room = |it: Batch<T>| (!it.is_empty()).then(|| queue.workspace(it.shape())).transpose();
        let (copy, rooms) = (queue.workspace(a.shape())?, [room(u)?, room(v)?]);
        let [left, right] = rooms.each_ref().map(|it| it.as_ref().map(|it| it.matrix()));
        elements::copy(queue, Part::Full, a, alone(copy.matrix()))?;
        let found = svd::solve(queue, copy.matrix(), left, right)?;
        deliver(queue, left.filter(|_| found.is_some()), u)?;
        deliver(queue, right.filter(|_| found.is_some()), v)?;
        report(queue, found, values, infos)
    })
}

pub fn diagonalize<T: Scalar>(queue: &Queue, batch: EigenBatch<T>) -> Result<()> {
    if batch.a.is_empty() {
        return clear(queue, batch.infos);
    }
    let progress = queue.run(|kernels, lane| kernels.diagonalize_members(lane, batch))?;
    let solve = |queue: &Queue, member| {
        let EigenBatch { uplo, a, with_vectors, values, infos } = batch.members(member);
        let copy = queue.workspace(a.shape())?;
        elements::copy(queue, uplo.into(), a, alone(copy.matrix()))?;
        let found = hermitian::solve(queue, uplo, copy.matrix(), with_vectors)?;
        if with_vectors {
            deliver(queue, found.as_ref().map(|_| copy.matrix()), a)?;
        }
        report(queue, found, values, infos)
    };
    if progress.may_have_gaps {
        let infos = queue.download(batch.infos.segment(..progress.done).as_column())?;
        let mut gaps = (0..progress.done).filter(|&member| infos[member] != 0);
        gaps.try_for_each(|member| solve(queue, member..member + 1))?;
    }
    one_by_one(queue, progress.done..batch.a.count(), batch.a.shape(), &solve)
}

fn clear(queue: &Queue, infos: Vector<i32>) -> Result<()> {
    if infos.is_empty() { Ok(()) } else { queue.fill(infos.as_column().bytes(), 0) }
}

/// Calls `solve` on each member, as a range of one.
fn one_by_one(
    queue: &Queue,
    mut members: Range<usize>,
    (rows, cols): (usize, usize),
    solve: &(dyn Fn(&Queue, Range<usize>) -> Result<()> + Sync),
) -> Result<()> {
    if queue.device().backend().is_gpu() {
        return members.try_for_each(|member| solve(queue, member..member + 1));
    }
    let operations = (rows * cols).saturating_mul(COST * rows.min(cols));
    for_each_member(members.len(), operations, &|index| {
        let member = members.start + index;
        solve(&Queue::on_host()?, member..member + 1)
    })
}

fn alone<T: Copy>(matrix: Matrix<T>) -> Batch<T> {
    Batch::side_by_side(matrix, 1, (matrix.rows().into(), matrix.cols().into()))
}

/// Gives a member its result, or NaN for none.
fn deliver<T: Scalar>(queue: &Queue, result: Option<Matrix<T>>, member: Batch<T>) -> Result<()> {
    let nan = T::from_real(T::real(f64::NAN));
    match result {
        Some(result) => elements::copy(queue, Part::Full, alone(result), member),
        None => elements::fill(queue, Part::Full, nan, nan, member),
    }
}

fn report<R: Scalar>(
    queue: &Queue,
    found: Option<Vec<R>>,
    values: Batch<R>,
    infos: Vector<i32>,
) -> Result<()> {
    let uploaded = found.as_deref().map(|it| queue.upload(it)).transpose()?;
    deliver(queue, uploaded.as_ref().map(|it| it.matrix()), values)?;
    let mut info = [i32::from(found.is_none())];
    queue.copy(HostMatrix::of_slice(&mut info, (1, 1)), infos.as_column(), Completion::Finished)
}
