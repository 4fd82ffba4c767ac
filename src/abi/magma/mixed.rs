//! Solvers that factor in single precision and refine the solution to double.
//!
//! Some of MAGMA's `info` are one less than the argument's place.

use crate::abi::argument::Output;
use crate::abi::prelude::*;
use crate::base::Matrix;
use crate::linalg::mixed::{self, Attempt, Outcome, Sides, Singles};

fn report(iter: Output<Int>, (attempt, failure): Outcome) -> Status {
    iter.set(match attempt {
        Attempt::Converged(corrections) => corrections as Int,
        Attempt::OutOfRange => -2,
        Attempt::FactorizationFailed => -3,
        Attempt::NotConverged => -1 - mixed::MOST_CORRECTIONS as Int,
    });
    Status::failed_at(failure)
}

fn packed<'a, X: Copy>(array: Device<*mut X>, shape: (usize, usize)) -> Result<Matrix<'a, X>> {
    Ok(array.column(shape.0 * shape.1)?.column(0).as_matrix(shape))
}

/// The matrix of a square system, which is empty if there is nothing to solve, and the shape of B.
fn square_system<'a, T: Scalar>(
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
) -> Result<(Matrix<'a, T>, (usize, usize))> {
    let n = n.reported_as(&Label { name: "n", position: 1 }).size()?;
    let nrhs = nrhs.reported_as(&Label { name: "nrhs", position: 2 }).size()?;
    let a =
        da.matrix_if(nrhs > 0, (n, n), ldda.reported_as(&Label { name: "ldda", position: 4 }))?;
    Ok((a, (n, nrhs)))
}

/// The caller's workspace is used, since it is half as large as the matrix.
fn workspace<'a, T: Scalar>(
    b: Matrix<'a, T>,
    x: Matrix<'a, T>,
    dworkd: Device<*mut T>,
    dworks: Device<*mut T::Single>,
) -> Result<(Sides<'a, T>, Singles<'a, T::Single>)> {
    let (n, nrhs) = b.shape();
    let (residual, all) = (packed(dworkd, (n, nrhs))?, packed(dworks, (n, n + nrhs))?);
    Ok((Sides { b, x, residual }, Singles { a: all.block(.., ..n), b: all.block(.., n..) }))
}

/// Solves op(A) X = B by LU in single precision and iter corrections. A negative iter says why A was
/// factored in place instead: -2 an entry out of range, -3 a zero pivot, -31 no convergence.
#[routine([_, magma_dsgesv_gpu, _, magma_zcgesv_gpu], [_, magma_dsgesv_iteref_gpu, _, _], [_, magma_dhgesv_iteref_gpu, _, _])]
fn gesv<T: Scalar>(
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ipiv: Host<*mut Int>,
    dipiv: Device<*mut Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    dx: Device<*mut T>,
    lddx: Arg<Int>,
    dworkd: Device<*mut T>,
    dworks: Device<*mut T::Single>,
    iter: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let (iter, op) = (iter.cleared(0)?, trans.get()?);
    let (a, shape) = square_system(n, nrhs, da, ldda)?;
    let b = db.matrix(shape, lddb.reported_as(&Label { name: "lddb", position: 8 }))?;
    let x = dx.matrix(shape, lddx.reported_as(&Label { name: "lddx", position: 10 }))?;
    if b.is_empty() {
        return Ok(Status::SUCCESS);
    }
    let (places, rows) = (ipiv.outputs(shape.0)?, dipiv.column(shape.0)?.column(0));
    let ((sides, single), mut pivots) = (workspace(b, x, dworkd, dworks)?, vec![0; shape.0]);
    let outcome = Queue::private(|queue| {
        mixed::solve_general(queue, (op, a), (&mut pivots, rows), sides, single)
    })?;
    places.zip(pivots).for_each(|(place, pivot)| place.set(pivot));
    Ok(report(iter, outcome))
}

/// Solves op(A) X = B in single precision, given A's LU factors in single precision and, on the
/// device, what magma_swp2pswp makes of their pivots. X may be B.
#[routine([_, magma_dsgetrs_gpu, _, magma_zcgetrs_gpu])]
fn getrs<T: Scalar>(
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T::Single>,
    ldda: Arg<Int>,
    dipiv: Device<*mut Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    dx: Device<*mut T>,
    lddx: Arg<Int>,
    dsx: Device<*mut T::Single>,
    info: Info,
) -> Result<Status> {
    let (op, n, nrhs) = (trans.get()?, n.size()?, nrhs.size()?);
    let a = da.loose_matrix((n, if nrhs == 0 { 0 } else { n }), ldda)?;
    let (b, x) = (db.loose_matrix((n, nrhs), lddb)?, dx.loose_matrix((n, nrhs), lddx)?);
    if !b.is_empty() {
        let (rows, single) =
            (dipiv.column(n)?.column(0), Singles { a, b: packed(dsx, b.shape())? });
        Queue::private(|queue| mixed::substitute(queue, op, single, rows, b, x))?;
    }
    Ok(Status::SUCCESS)
}

/// As the mixed-precision gesv, by Cholesky's method on the triangle uplo of a positive definite A.
#[routine([_, magma_dsposv_gpu, _, magma_zcposv_gpu])]
fn posv<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    dx: Device<*mut T>,
    lddx: Arg<Int>,
    dworkd: Device<*mut T>,
    dworks: Device<*mut T::Single>,
    iter: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let (iter, uplo) = (iter.cleared(0)?, uplo.get()?);
    let (a, shape) = square_system(n, nrhs, da, ldda)?;
    let (b, x) = (db.matrix(shape, lddb)?, dx.matrix(shape, lddx)?);
    if b.is_empty() {
        return Ok(Status::SUCCESS);
    }
    let (sides, single) = workspace(b, x, dworkd, dworks)?;
    Ok(report(
        iter,
        Queue::private(|queue| mixed::solve_definite(queue, (uplo, a), sides, single))?,
    ))
}

/// As dsposv_gpu, with workspace of its own. Unlike MAGMA's, it uses no half precision.
#[routine([magma_dshposv_gpu], [magma_dshposv_native])]
fn shposv(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut f64>,
    ldda: Arg<Int>,
    db: Device<*mut f64>,
    lddb: Arg<Int>,
    dx: Device<*mut f64>,
    lddx: Arg<Int>,
    iter: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let (iter, uplo) = (iter.cleared(0)?, uplo.get()?);
    let (a, shape) = square_system(n, nrhs, da, ldda)?;
    let (b, x) = (db.matrix(shape, lddb)?, dx.matrix(shape, lddx)?);
    if b.is_empty() {
        return Ok(Status::SUCCESS);
    }
    let outcome = Queue::private(|queue| {
        let (residual, single_b) = (queue.workspace(shape)?, queue.workspace(shape)?);
        let single_a = queue.padded_workspace(a.shape())?;
        let single = Singles { a: single_a.matrix(), b: single_b.matrix() };
        mixed::solve_definite(queue, (uplo, a), Sides { b, x, residual: residual.matrix() }, single)
    });
    outcome.map(|outcome| report(iter, outcome))
}

/// As the mixed-precision gesv, by QR, for the least-squares solution of m equations in n <= m
/// unknowns. Equations without an exact solution end with iter = -31, in double precision.
#[routine([_, magma_dsgeqrsv_gpu, _, magma_zcgeqrsv_gpu])]
fn geqrsv<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    dx: Device<*mut T>,
    lddx: Arg<Int>,
    iter: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let (iter, equations, unknowns) = (iter.cleared(0)?, m.size()?, n.size()?);
    n.require(unknowns <= equations, "is more than m")?;
    let nrhs = nrhs.size()?;
    let a = da.matrix_if(nrhs > 0, (equations, unknowns), ldda)?;
    let b = db.matrix_if(unknowns > 0, (equations, nrhs), lddb)?;
    let x = dx.matrix((unknowns, nrhs), lddx)?;
    if x.is_empty() {
        return Ok(Status::SUCCESS);
    }
    Ok(report(iter, Queue::private(|queue| mixed::solve_least_squares(queue, a, b, x))?))
}
