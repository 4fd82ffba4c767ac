//! Products of half-precision matrices.

use super::general::factor;
use crate::abi::prelude::*;
use crate::linalg::blas::{self, HalfTarget};

fn product<'a>(
    (transa, transb): (Arg<magma_trans_t>, Arg<magma_trans_t>),
    (m, n, k): (Arg<Int>, Arg<Int>, Arg<Int>),
    (alpha, da, ldda): (f32, Device<*const magmaHalf>, Arg<Int>),
    (db, lddb): (Device<*const magmaHalf>, Arg<Int>),
    (beta, target): (f32, impl FnOnce((usize, usize)) -> Result<HalfTarget<'a>>),
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (ops, (m, n, k)) = ((transa.get()?, transb.get()?), (m.size()?, n.size()?, k.size()?));
    let k = if alpha == 0.0 || m == 0 || n == 0 { 0 } else { k };
    let (a, b) = (factor(true, (ops.0, m, k), da, ldda)?, factor(true, (ops.1, k, n), db, lddb)?);
    blas::half_gemm(&queue.get()?, alpha, a, b, beta, target((m, n))?)
}

/// C = alpha op(A) op(B) + beta C in half precision, summed in single precision.
#[routine]
fn magma_hgemm(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: magmaHalf,
    da: Device<*const magmaHalf>,
    ldda: Arg<Int>,
    db: Device<*const magmaHalf>,
    lddb: Arg<Int>,
    beta: magmaHalf,
    dc: Device<*mut magmaHalf>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let c = (beta.to_f32(), |shape| dc.matrix(shape, lddc).map(HalfTarget::Half));
    product((transa, transb), (m, n, k), (alpha.to_f32(), da, ldda), (db, lddb), c, queue)
}

/// C = alpha op(A) op(B) + beta C, with A and B in half precision and the rest in single.
#[routine]
fn magma_hgemmx(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: f32,
    da: Device<*const magmaHalf>,
    ldda: Arg<Int>,
    db: Device<*const magmaHalf>,
    lddb: Arg<Int>,
    beta: f32,
    dc: Device<*mut f32>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let c = (beta, |shape| dc.matrix(shape, lddc).map(HalfTarget::Single));
    product((transa, transb), (m, n, k), (alpha, da, ldda), (db, lddb), c, queue)
}
