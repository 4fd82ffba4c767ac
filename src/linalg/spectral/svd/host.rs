//! Moves a decomposition between the host and a device.

use super::{Room, Values, Vectors, crossover, solve};
use crate::base::{HostMatrix, Matrix, Op, Part, Result, Scalar, heap};
use crate::linalg::elements;
use crate::linalg::host::Resident;
use crate::linalg::spectral::on_best_queue;
use crate::runtime::{Completion, Queue};

/// As `solve`, but it gives Vᴴ. One of `u` and `vt` may be `a` itself.
pub fn solve_from_host<T: Scalar>(
    a: HostMatrix<T>,
    u: Option<HostMatrix<T>>,
    vt: Option<HostMatrix<T>>,
) -> Result<Values<T>> {
    // The order of a square matrix that takes as long.
    let (short, long) = (a.rows().min(a.cols()), a.rows().max(a.cols()));
    let most_vectors = u.map_or(0, |u| u.cols()).max(vt.map_or(0, |vt| vt.rows()));
    let qr_work = (long - short) as f64 * short as f64 * short.max(most_vectors) as f64;
    let order = ((short as f64).powi(3) + qr_work / 4.0).cbrt().round() as usize;

    on_best_queue(order, crossover::<T>(most_vectors > 0), |queue| {
        let beside_a = |u: &Matrix<T>| u.ptr() != a.ptr();
        let left = u.map(|u| Room::new(queue, queue.in_place(u).filter(beside_a), u.shape()));
        let right = vt.map(|vt| queue.padded_workspace((vt.cols(), vt.rows())));
        let (left, right) = (left.transpose()?, right.transpose()?);
        let v = right.as_ref().map(|v| v.matrix());
        let resident = Resident::new(queue, Part::Full, a)?;
        let values = solve(queue, resident.matrix(), left.as_ref().map(Room::matrix), v)?;
        drop(resident);
        let Some(values) = values else { return Ok(None) };

        // The last allocation comes before the first download, so a shortage leaves `a` as it was.
        if let Some((v, vt)) = v.zip(vt) {
            let adjoint = Room::new(queue, queue.in_place(vt), vt.shape())?;
            elements::transpose(queue, Part::Full, Op::Adjoint, v, adjoint.matrix())?;
            adjoint.store(queue, vt)?;
        }
        left.zip(u).map_or(Ok(()), |(left, u)| left.store(queue, u))?;
        Ok(Some(values))
    })
}

impl<T: Scalar> Room<'_, T> {
    fn store(&self, queue: &Queue, target: HostMatrix<T>) -> Result<()> {
        match self {
            Self::Given(_) => Ok(()),
            Self::Borrowed(copy) => queue.copy(copy.matrix(), target, Completion::Finished),
        }
    }
}

/// Has the host decompose a square matrix that is on a GPU.
pub fn solve_there<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    vectors: Vectors<T>,
) -> Result<Values<T>> {
    let (shape, mut entries) = (a.shape(), queue.download(a)?);
    let targets = [vectors.u, vectors.v];
    let [u, v] = targets.map(|it| it.map(|_| heap::zeros::<T>(entries.len())).transpose());
    let mut results = [u?, v?];
    let [u, v] = results.each_mut().map(|it| it.as_mut().map(|it| HostMatrix::of_slice(it, shape)));
    let values = {
        let host = Queue::on_host()?;
        let resident = |matrix| Resident::new(&host, Part::Full, matrix);
        let a = resident(HostMatrix::of_slice(&mut entries, shape))?;
        let sides = [u.map(resident).transpose()?, v.map(resident).transpose()?];
        let [u, v] = sides.each_ref().map(|side| side.as_ref().map(Resident::matrix));
        let values = super::bidiagonalization::solve(&host, a.matrix(), Vectors { u, v })?;
        sides.into_iter().flatten().try_for_each(Resident::store)?;
        values
    };
    for (result, target) in [u, v].into_iter().flatten().zip(targets.into_iter().flatten()) {
        queue.copy(result, target, Completion::Finished)?;
    }
    Ok(values)
}
