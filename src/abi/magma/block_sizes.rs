//! MAGMA's block sizes, with the values that it gives on GPUs since compute capability 8.0.
//!
//! They fix the layouts of `dT` and of distributed matrices, and the workspace that a caller must
//! bring; our algorithms choose their own blocks. With MAGMA's values, whatever size a program
//! derives from them is as large as it was there, even from another precision's function.

#![expect(unused_variables, reason = "the prototypes name sizes that some values ignore")]

use crate::abi::prelude::*;

pub const GEQRF: usize = 32;
pub const GEQP3: usize = 32;
pub const GETRI: usize = 64;
pub const HETRF_AASEN: usize = 256;
const HETRF_NOPIV: usize = 320;

pub fn potrf<T: Scalar>(n: usize) -> usize {
    let single = if n < 1500 { 256 } else { 512 };
    let double = match n {
        ..2048 => 128,
        2048..3072 => 256,
        _ => 512,
    };
    [single, double, 256, 256][T::PRECISION]
}

pub fn getrf<T: Scalar>(m: usize, n: usize) -> usize {
    let double = match m.min(n) {
        ..=9000 => 32,
        9001..=14000 => 64,
        _ => 96,
    };
    [32, double, 32, 32][T::PRECISION]
}

pub fn getrf_native<T: Scalar>(m: usize, n: usize) -> usize {
    let (small, limit) = [(512, 0), (256, 7000), (64, 15000), (256, 8000)][T::PRECISION];
    if m.min(n) <= limit { small } else { 512 }
}

/// The same for QL and LQ.
pub fn gelqf<T: Scalar>(m: usize, n: usize) -> usize {
    let single_complex = match m.min(n) {
        ..2048 => 32,
        2048..4032 => 64,
        _ => 128,
    };
    let double_complex = if m.min(n) < 1024 { 64 } else { 128 };
    [GEQRF, GEQRF, single_complex, double_complex][T::PRECISION]
}

pub fn hetrf<T: Scalar>() -> usize {
    [256, 96, 256, 256][T::PRECISION]
}

/// A negative size counts as a small one.
pub fn size(value: Int) -> usize {
    value.max(0) as usize
}

/// The block size of potrf_mgpu's layout.
#[routine([magma_get_spotrf_nb, magma_get_dpotrf_nb, magma_get_cpotrf_nb, magma_get_zpotrf_nb], fortran)]
fn get_potrf_nb<T: Scalar>(n: Int) -> Result<Int> {
    Ok(potrf::<T>(size(n)) as Int)
}

/// The block size of getrf_mgpu's layout.
#[routine([magma_get_sgetrf_nb, magma_get_dgetrf_nb, magma_get_cgetrf_nb, magma_get_zgetrf_nb], fortran)]
fn get_getrf_nb<T: Scalar>(m: Int, n: Int) -> Result<Int> {
    Ok(getrf::<T>(size(m), size(n)) as Int)
}

/// The block size that MAGMA's getrf_native uses.
#[routine([magma_get_sgetrf_native_nb, magma_get_dgetrf_native_nb, magma_get_cgetrf_native_nb, magma_get_zgetrf_native_nb], fortran)]
fn get_getrf_native_nb<T: Scalar>(m: Int, n: Int) -> Result<Int> {
    Ok(getrf_native::<T>(size(m), size(n)) as Int)
}

/// The block size in getri's workspace.
#[routine([magma_get_sgetri_nb, magma_get_dgetri_nb, magma_get_cgetri_nb, magma_get_zgetri_nb], fortran)]
fn get_getri_nb<T: Scalar>(n: Int) -> Result<Int> {
    Ok(GETRI as Int)
}

/// The block size in geqrf's workspace and in dT.
#[routine([magma_get_sgeqrf_nb, magma_get_dgeqrf_nb, magma_get_cgeqrf_nb, magma_get_zgeqrf_nb], fortran)]
fn get_geqrf_nb<T: Scalar>(m: Int, n: Int) -> Result<Int> {
    Ok(GEQRF as Int)
}

/// The block size in geqp3's workspace.
#[routine([magma_get_sgeqp3_nb, magma_get_dgeqp3_nb, magma_get_cgeqp3_nb, magma_get_zgeqp3_nb], fortran)]
fn get_geqp3_nb<T: Scalar>(m: Int, n: Int) -> Result<Int> {
    Ok(GEQP3 as Int)
}

/// The block size in the workspace of gelqf and geqlf.
#[routine([magma_get_sgelqf_nb, magma_get_dgelqf_nb, magma_get_cgelqf_nb, magma_get_zgelqf_nb], [magma_get_sgeqlf_nb, magma_get_dgeqlf_nb, magma_get_cgeqlf_nb, magma_get_zgeqlf_nb], fortran)]
fn get_gelqf_nb<T: Scalar>(m: Int, n: Int) -> Result<Int> {
    Ok(gelqf::<T>(size(m), size(n)) as Int)
}

/// The block size that MAGMA's pivoted LDL factorization uses.
#[routine([magma_get_ssytrf_nb, magma_get_dsytrf_nb, magma_get_chetrf_nb, magma_get_zhetrf_nb], fortran)]
fn get_hetrf_nb<T: Scalar>(n: Int) -> Result<Int> {
    Ok(hetrf::<T>() as Int)
}

/// The block size that MAGMA's Aasen factorization uses.
#[routine([magma_get_ssytrf_aasen_nb, magma_get_dsytrf_aasen_nb, magma_get_chetrf_aasen_nb, magma_get_zhetrf_aasen_nb], fortran)]
fn get_hetrf_aasen_nb<T: Scalar>(n: Int) -> Result<Int> {
    Ok(HETRF_AASEN as Int)
}

/// The block size that MAGMA's LDL factorization without pivoting uses.
#[routine([magma_get_ssytrf_nopiv_nb, magma_get_dsytrf_nopiv_nb, magma_get_chetrf_nopiv_nb, magma_get_zhetrf_nopiv_nb], fortran)]
fn get_hetrf_nopiv_nb<T: Scalar>(n: Int) -> Result<Int> {
    Ok(HETRF_NOPIV as Int)
}

/// The block sizes that MAGMA passes to getrf_vbatched_max_nocheck.
#[routine([magma_get_sgetrf_vbatched_nbparam, magma_get_dgetrf_vbatched_nbparam, magma_get_cgetrf_vbatched_nbparam, magma_get_zgetrf_vbatched_nbparam])]
fn get_getrf_vbatched_nbparam<T: Scalar>(
    max_m: Int,
    max_n: Int,
    nb: Host<*mut Int>,
    recnb: Host<*mut Int>,
) -> Result<()> {
    let (nb, recnb) = (nb.output()?, recnb.output()?);
    nb.set(match max_m {
        ..=192 => 32,
        193..=384 => 64,
        _ => 128,
    });
    recnb.set(32);
    Ok(())
}
