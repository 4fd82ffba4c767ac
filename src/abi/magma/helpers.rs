//! Small host functions: complex numbers, strings and index arithmetic.

use crate::abi::prelude::*;
use crate::linalg::{complex, indexing};

/// |x|, without overflow on the way.
#[routine([_, _, magma_cabsf, magma_cabs])]
fn modulus<T: Scalar>(x: T) -> Result<T::Real> {
    Ok(x.abs())
}

/// The square root whose real part is not negative.
#[routine]
fn magma_csqrt(x: c32) -> Result<c32> {
    let root = complex::sqrt(c64::new(x.re.into(), x.im.into()));
    Ok(c32::new(root.re as f32, root.im as f32))
}

/// The square root whose real part is not negative.
#[routine]
fn magma_zsqrt(x: c64) -> Result<c64> {
    Ok(complex::sqrt(x))
}

/// Copies as much of `src` as fits in `size` bytes with its terminator, and returns its length.
#[routine]
fn magma_strlcpy(dst: Host<*mut c_char>, src: Host<*const c_char>, size: usize) -> Result<usize> {
    let text = src.text()?.to_bytes();
    let written = size.min(text.len() + 1);
    let kept = text.iter().take(written.saturating_sub(1)).chain(&[0]);
    dst.outputs(written)?.zip(kept).for_each(|(place, &byte)| place.set(byte as c_char));
    Ok(text.len())
}

/// Device `dev`'s local range [*dj0, *dj1) of the global columns [j0, j1), when blocks of `nb`
/// columns are dealt to `ngpu` devices in turn.
#[routine]
fn magma_indices_1D_bcyclic(
    nb: Arg<Int>,
    ngpu: Arg<Int>,
    dev: Arg<Int>,
    j0: Arg<Int>,
    j1: Arg<Int>,
    dj0: Host<*mut Int>,
    dj1: Host<*mut Int>,
) -> Result<()> {
    let (block, devices, device) = (nb.at_least(1)?, ngpu.at_least(1)?, dev.size()?);
    dev.require(device < devices, "is not less than ngpu")?;
    for (global, local) in [j0.size()?, j1.size()?].into_iter().zip([dj0.output()?, dj1.output()?])
    {
        local.set(indexing::columns_before(global, block, devices, device) as Int);
    }
    Ok(())
}

/// Turns LAPACK's row swaps, counted from 1, into a permutation counted from 0: row i of the result
/// is row newipiv[i] of the input. With a transpose the swaps are taken in reverse.
#[routine]
fn magma_swp2pswp(
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    ipiv: Host<*mut Int>,
    newipiv: Host<*mut Int>,
) -> Result<()> {
    let (reversed, n) = (trans.get()? != Op::None, n.size()?);
    let swaps = ipiv.slice(n)?;
    ipiv.require(
        swaps.iter().all(|&row| row >= 1 && row as usize <= n),
        "holds a row outside 1 to n",
    )?;
    let places = newipiv.outputs(n)?;
    places.zip(indexing::permutation(swaps, reversed)).for_each(|(place, row)| place.set(row));
    Ok(())
}
