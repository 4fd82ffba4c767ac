//! Eigenvalues of Hermitian matrices and of definite pairs of them, and where they are computed.

pub mod pencil;
mod probe;
mod standard;

use super::{on_best_queue, suits_host};
use crate::base::{HostMatrix, Matrix, OnDevice, OnHost, Result, Scalar, Space, Uplo, View};
use crate::linalg::host::Resident;
use crate::runtime::{Completion, Queue};
use pencil::{Factor, Pencil};
use standard::Eigenpairs;
use std::ops::Range;

/// Which of the ascending eigenvalues are wanted.
#[derive(Clone)]
pub enum Selection<R> {
    /// Counted from 0.
    Places(Range<usize>),
    /// Those above the first bound, up to and with the second.
    Between(R, R),
}

#[derive(Clone)]
pub struct Request<R> {
    pub uplo: Uplo,
    pub selection: Selection<R>,
    pub with_vectors: bool,
}

pub enum Outcome<R> {
    Values(Vec<R>),
    /// The matrix holds NaN or Inf, or an iteration did not converge.
    Unsolved,
    /// B's Cholesky factorization failed at this place.
    NotDefinite(usize),
}

/// Gives the place for so many eigenvectors. It may be the matrix itself.
pub type Target<'a, T, S> = &'a dyn Fn(usize) -> Result<View<'a, T, S>>;

/// The order from which a GPU is faster than the host.
fn crossover<T: Scalar>(with_vectors: bool) -> usize {
    let orders = if with_vectors { [192, 160, 136, 132] } else { [224, 208, 144, 132] };
    orders[T::PRECISION]
}

/// The whole spectrum, with the vectors in `a`. None as for `Outcome::Unsolved`.
pub fn solve<T: Scalar>(
    queue: &Queue,
    uplo: Uplo,
    a: Matrix<T>,
    with_vectors: bool,
) -> Result<Option<Vec<T::Real>>> {
    let request = Request { uplo, selection: Selection::Places(0..a.order()), with_vectors };
    match of_device_matrix(queue, &request, a, &|_| Ok(a))? {
        Outcome::Values(values) => Ok(Some(values)),
        _ => Ok(None),
    }
}

/// It may destroy the triangle of `a`.
pub fn of_device_matrix<T: Scalar>(
    queue: &Queue,
    request: &Request<T::Real>,
    a: Matrix<T>,
    target: Target<T, OnDevice>,
) -> Result<Outcome<T::Real>> {
    if !suits_host(a.order(), crossover::<T>(request.with_vectors))? {
        let pairs = standard::eigenpairs(queue, request, a, Default::default())?;
        return deliver(pairs, &|vectors| copy_out(queue, vectors, target, Completion::Enqueued));
    }
    let (host, mut entries) = (Queue::on_host()?, queue.download(a)?);
    let a = Resident::new(&host, request.uplo.into(), View::of_slice(&mut entries, a.shape()))?;
    deliver(standard::eigenpairs(&host, request, a.matrix(), Default::default())?, &|vectors| {
        let mut entries = host.download(vectors)?;
        copy_out(queue, View::of_slice(&mut entries, vectors.shape()), target, Completion::Finished)
    })
}

/// It may destroy the triangle of `a`, and replaces that of a pencil's B by its Cholesky factor.
pub fn of_host_matrix<T: Scalar>(
    request: &Request<T::Real>,
    a: HostMatrix<T>,
    pencil: Option<(Pencil, HostMatrix<T>)>,
    target: Target<T, OnHost>,
) -> Result<Outcome<T::Real>> {
    on_best_queue(a.order(), crossover::<T>(request.with_vectors), |queue| {
        let send = |vectors: Matrix<T>| copy_out(queue, vectors, target, Completion::Finished);
        let a = Resident::new(queue, request.uplo.into(), a)?;
        let Some((pencil, b)) = pencil else {
            let pairs = standard::eigenpairs(queue, request, a.matrix(), Default::default())?;
            return deliver(pairs, &send);
        };
        let b = Resident::new(queue, request.uplo.into(), b)?;
        let outcome = match Factor::new(queue, pencil, request.uplo, b.matrix())? {
            Ok(factor) => deliver(factor.eigenpairs(request, a.matrix())?, &send)?,
            Err(place) => Outcome::NotDefinite(place),
        };
        b.store().map(|()| outcome)
    })
}

fn deliver<T: Scalar>(
    pairs: Option<Eigenpairs<T>>,
    send: &dyn Fn(Matrix<T>) -> Result<()>,
) -> Result<Outcome<T::Real>> {
    let Some(pairs) = pairs else { return Ok(Outcome::Unsolved) };
    pairs.vectors().map_or(Ok(()), send)?;
    Ok(Outcome::Values(pairs.values))
}

fn copy_out<T: Scalar, S: Space, D: Space>(
    queue: &Queue,
    vectors: View<T, S>,
    target: Target<T, D>,
    completion: Completion,
) -> Result<()> {
    queue.copy(vectors, target(vectors.cols())?, completion)
}
