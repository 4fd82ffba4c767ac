//! The address of an entry, counted from 1. An integer is as long as a float, so it shares that precision.

use crate::abi::prelude::*;

fn entry<T>(first: *mut c_void, stride: Int, i: Int, j: Int) -> *mut c_void {
    let [stride, i, j] = [stride, i, j].map(|number| number as isize);
    first.cast::<T>().wrapping_offset(i - 1 + (j - 1) * stride).cast()
}

#[routine([magma_soff1d, magma_doff1d, magma_coff1d, magma_zoff1d], [magma_ioff1d, _, _, _], fortran(only, scalars(ptrnew), addresses(ptrold)))]
fn set_to_element<T: Scalar>(
    ptrnew: Host<*mut *mut c_void>,
    ptrold: *mut c_void,
    inc: Int,
    i: Int,
) -> Result<()> {
    ptrnew.output().map(|place| place.set(entry::<T>(ptrold, inc, 1, i)))
}

#[routine([magma_soff2d, magma_doff2d, magma_coff2d, magma_zoff2d], [magma_ioff2d, _, _, _], fortran(only, scalars(ptrnew), addresses(ptrold)))]
fn set_to_entry<T: Scalar>(
    ptrnew: Host<*mut *mut c_void>,
    ptrold: *mut c_void,
    lda: Int,
    i: Int,
    j: Int,
) -> Result<()> {
    ptrnew.output().map(|place| place.set(entry::<T>(ptrold, lda, i, j)))
}

#[routine([magma_soffset_1d_bind_c, magma_doffset_1d_bind_c, magma_coffset_1d_bind_c, magma_zoffset_1d_bind_c], [magma_ioffset_1d_bind_c, _, _, _], fortran(only, addresses(ptr)))]
fn of_vector<T: Scalar>(ptr: *mut c_void, inc: Int, i: Int) -> Result<*mut c_void> {
    Ok(entry::<T>(ptr, inc, 1, i))
}

#[routine([magma_soffset_2d_bind_c, magma_doffset_2d_bind_c, magma_coffset_2d_bind_c, magma_zoffset_2d_bind_c], [magma_ioffset_2d_bind_c, _, _, _], fortran(only, addresses(ptr)))]
fn of_matrix<T: Scalar>(ptr: *mut c_void, lda: Int, i: Int, j: Int) -> Result<*mut c_void> {
    Ok(entry::<T>(ptr, lda, i, j))
}
