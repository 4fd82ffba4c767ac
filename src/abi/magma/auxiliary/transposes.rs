//! Transposing a matrix, and completing it from one triangle.

use crate::abi::prelude::*;
use crate::linalg::auxiliary::{self, Tiles};
use crate::linalg::elements;

fn out_of_place<T: Scalar>(
    op: Op,
    [m, n, ldda, lddat]: [Arg<Int>; 4],
    da: Device<*const T>,
    dat: Device<*mut T>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (m, n) = (m.size()?, n.size()?);
    let (a, transposed) = (da.loose_matrix((m, n), ldda)?, dat.loose_matrix((n, m), lddat)?);
    elements::transpose(&queue.exact()?, Part::Full, op, a, transposed)
}

fn in_place<T: Scalar>(
    op: Op,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let a = da.loose_matrix((n.size()?, n.size()?), ldda)?;
    auxiliary::transpose_in_place(&queue.exact()?, op, a)
}

/// AT = the transpose of the m by n matrix A.
#[routine([magmablas_stranspose, magmablas_dtranspose, magmablas_ctranspose, magmablas_ztranspose], v1, fortran)]
fn transpose<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    dat: Device<*mut T>,
    lddat: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    out_of_place(Op::Transpose, [m, n, ldda, lddat], da, dat, queue)
}

/// AT = the conjugate transpose of the m by n matrix A.
#[routine([_, _, magmablas_ctranspose_conj, magmablas_ztranspose_conj], v1, fortran)]
fn transpose_conj<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    dat: Device<*mut T>,
    lddat: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    out_of_place(Op::Adjoint, [m, n, ldda, lddat], da, dat, queue)
}

/// Replaces a square matrix by its transpose.
#[routine([magmablas_stranspose_inplace, magmablas_dtranspose_inplace, magmablas_ctranspose_inplace, magmablas_ztranspose_inplace], v1, fortran)]
fn transpose_inplace<T: Scalar>(
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    in_place(Op::Transpose, n, da, ldda, queue)
}

/// Replaces a square matrix by its conjugate transpose.
#[routine([_, _, magmablas_ctranspose_conj_inplace, magmablas_ztranspose_conj_inplace], v1, fortran)]
fn transpose_conj_inplace<T: Scalar>(
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    in_place(Op::Adjoint, n, da, ldda, queue)
}

/// Makes A Hermitian from its triangle uplo. The diagonal becomes real.
#[routine([magmablas_ssymmetrize, magmablas_dsymmetrize, magmablas_csymmetrize, magmablas_zsymmetrize], v1, fortran)]
fn symmetrize<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (uplo, order) = (uplo.get()?, m.size()?);
    let a = da.matrix((order, order), ldda)?;
    auxiliary::mirror_tiles(&queue.exact()?, uplo, Tiles { order, count: 1, step: (0, 0) }, a)
}

/// Makes ntile blocks of order m Hermitian, each mstride rows and nstride columns beyond the last.
#[routine([magmablas_ssymmetrize_tiles, magmablas_dsymmetrize_tiles, magmablas_csymmetrize_tiles, magmablas_zsymmetrize_tiles], v1, fortran)]
fn symmetrize_tiles<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    ntile: Arg<Int>,
    mstride: Arg<Int>,
    nstride: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (uplo, order) = (uplo.get()?, m.size()?);
    // MAGMA counts each of these one place too far.
    let ldda = ldda.reported_as(&Label { name: "ldda", position: 5 });
    let ntile = ntile.reported_as(&Label { name: "ntile", position: 6 });
    let mstride = mstride.reported_as(&Label { name: "mstride", position: 7 });
    let nstride = nstride.reported_as(&Label { name: "nstride", position: 8 });
    let (count, step) = (ntile.size()?, (mstride.size()?, nstride.size()?));
    let tiles = Tiles { order, count, step };
    let a = da.matrix_if(order > 0, auxiliary::extent(tiles), ldda)?;
    mstride.require(step.0.max(step.1) >= order, "and nstride make the tiles overlap")?;
    auxiliary::mirror_tiles(&queue.exact()?, uplo, tiles, a)
}
