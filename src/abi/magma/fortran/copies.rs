//! Copies for each type of entry, which in C are inline functions.

use crate::abi::magma::copy::{Strided, copy};
use crate::abi::prelude::*;
use crate::base::Space;
use crate::runtime::Completion::{self, Enqueued, Finished};

fn copy_entries<T, S: Space, D: Space>(
    shape: (usize, usize),
    source: Strided<*const T, S>,
    target: Strided<*mut T, D>,
    queue: magma_queue_t,
    completion: Completion,
) -> Result<()> {
    copy(shape, source.1.with_value(size_of::<T>() as Int), source, target, queue, completion)
}

#[routine([magma_ssetvector, magma_dsetvector, magma_csetvector, magma_zsetvector], fortran(only))]
fn setvector<T: Scalar>(
    n: Arg<Int>,
    hx_src: Host<*const T>,
    incx: Arg<Int>,
    dy_dst: Device<*mut T>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((1, n.size()?), (hx_src, incx), (dy_dst, incy), queue, Finished)
}

#[routine([magma_ssetvector_async, magma_dsetvector_async, magma_csetvector_async, magma_zsetvector_async], fortran(only))]
fn setvector_async<T: Scalar>(
    n: Arg<Int>,
    hx_src: Host<*const T>,
    incx: Arg<Int>,
    dy_dst: Device<*mut T>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((1, n.size()?), (hx_src, incx), (dy_dst, incy), queue, Enqueued)
}

#[routine([magma_sgetvector, magma_dgetvector, magma_cgetvector, magma_zgetvector], fortran(only))]
fn getvector<T: Scalar>(
    n: Arg<Int>,
    dx_src: Device<*const T>,
    incx: Arg<Int>,
    hy_dst: Host<*mut T>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((1, n.size()?), (dx_src, incx), (hy_dst, incy), queue, Finished)
}

#[routine([magma_sgetvector_async, magma_dgetvector_async, magma_cgetvector_async, magma_zgetvector_async], fortran(only))]
fn getvector_async<T: Scalar>(
    n: Arg<Int>,
    dx_src: Device<*const T>,
    incx: Arg<Int>,
    hy_dst: Host<*mut T>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((1, n.size()?), (dx_src, incx), (hy_dst, incy), queue, Enqueued)
}

#[routine([magma_scopyvector, magma_dcopyvector, magma_ccopyvector, magma_zcopyvector], fortran(only))]
fn copyvector<T: Scalar>(
    n: Arg<Int>,
    dx_src: Device<*const T>,
    incx: Arg<Int>,
    dy_dst: Device<*mut T>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((1, n.size()?), (dx_src, incx), (dy_dst, incy), queue, Finished)
}

#[routine([magma_scopyvector_async, magma_dcopyvector_async, magma_ccopyvector_async, magma_zcopyvector_async], fortran(only))]
fn copyvector_async<T: Scalar>(
    n: Arg<Int>,
    dx_src: Device<*const T>,
    incx: Arg<Int>,
    dy_dst: Device<*mut T>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((1, n.size()?), (dx_src, incx), (dy_dst, incy), queue, Enqueued)
}

#[routine([magma_ssetmatrix, magma_dsetmatrix, magma_csetmatrix, magma_zsetmatrix], fortran(only))]
fn setmatrix<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    ha_src: Host<*const T>,
    lda: Arg<Int>,
    db_dst: Device<*mut T>,
    lddb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((m.size()?, n.size()?), (ha_src, lda), (db_dst, lddb), queue, Finished)
}

#[routine([magma_ssetmatrix_async, magma_dsetmatrix_async, magma_csetmatrix_async, magma_zsetmatrix_async], fortran(only))]
fn setmatrix_async<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    ha_src: Host<*const T>,
    lda: Arg<Int>,
    db_dst: Device<*mut T>,
    lddb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((m.size()?, n.size()?), (ha_src, lda), (db_dst, lddb), queue, Enqueued)
}

#[routine([magma_sgetmatrix, magma_dgetmatrix, magma_cgetmatrix, magma_zgetmatrix], fortran(only))]
fn getmatrix<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da_src: Device<*const T>,
    ldda: Arg<Int>,
    hb_dst: Host<*mut T>,
    ldb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((m.size()?, n.size()?), (da_src, ldda), (hb_dst, ldb), queue, Finished)
}

#[routine([magma_sgetmatrix_async, magma_dgetmatrix_async, magma_cgetmatrix_async, magma_zgetmatrix_async], fortran(only))]
fn getmatrix_async<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da_src: Device<*const T>,
    ldda: Arg<Int>,
    hb_dst: Host<*mut T>,
    ldb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((m.size()?, n.size()?), (da_src, ldda), (hb_dst, ldb), queue, Enqueued)
}

#[routine([magma_scopymatrix, magma_dcopymatrix, magma_ccopymatrix, magma_zcopymatrix], fortran(only))]
fn copymatrix<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da_src: Device<*const T>,
    ldda: Arg<Int>,
    db_dst: Device<*mut T>,
    lddb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((m.size()?, n.size()?), (da_src, ldda), (db_dst, lddb), queue, Finished)
}

#[routine([magma_scopymatrix_async, magma_dcopymatrix_async, magma_ccopymatrix_async, magma_zcopymatrix_async], fortran(only))]
fn copymatrix_async<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da_src: Device<*const T>,
    ldda: Arg<Int>,
    db_dst: Device<*mut T>,
    lddb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((m.size()?, n.size()?), (da_src, ldda), (db_dst, lddb), queue, Enqueued)
}

#[routine(fortran(only))]
fn magma_isetvector_bind_c(
    n: Arg<Int>,
    hx_src: Host<*const Int>,
    incx: Arg<Int>,
    dy_dst: Device<*mut Int>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((1, n.size()?), (hx_src, incx), (dy_dst, incy), queue, Finished)
}

#[routine(fortran(only))]
fn magma_igetvector_bind_c(
    n: Arg<Int>,
    dx_src: Device<*const Int>,
    incx: Arg<Int>,
    hy_dst: Host<*mut Int>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((1, n.size()?), (dx_src, incx), (hy_dst, incy), queue, Finished)
}

#[routine(fortran(only))]
fn magma_isetmatrix_bind_c(
    m: Arg<Int>,
    n: Arg<Int>,
    ha_src: Host<*const Int>,
    lda: Arg<Int>,
    db_dst: Device<*mut Int>,
    ldb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((m.size()?, n.size()?), (ha_src, lda), (db_dst, ldb), queue, Finished)
}

#[routine(fortran(only))]
fn magma_igetmatrix_bind_c(
    m: Arg<Int>,
    n: Arg<Int>,
    da_src: Device<*const Int>,
    lda: Arg<Int>,
    hb_dst: Host<*mut Int>,
    ldb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((m.size()?, n.size()?), (da_src, lda), (hb_dst, ldb), queue, Finished)
}

#[routine(fortran(only))]
fn magma_psetvector_bind_c(
    n: Arg<Int>,
    hx_src: Host<*const *mut c_void>,
    incx: Arg<Int>,
    dy_dst: Device<*mut *mut c_void>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((1, n.size()?), (hx_src, incx), (dy_dst, incy), queue, Finished)
}

#[routine(fortran(only))]
fn magma_pgetvector_bind_c(
    n: Arg<Int>,
    dx_src: Device<*const *mut c_void>,
    incx: Arg<Int>,
    hy_dst: Host<*mut *mut c_void>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((1, n.size()?), (dx_src, incx), (hy_dst, incy), queue, Finished)
}

#[routine(fortran(only))]
fn magma_psetmatrix_bind_c(
    m: Arg<Int>,
    n: Arg<Int>,
    ha_src: Host<*const *mut c_void>,
    lda: Arg<Int>,
    db_dst: Device<*mut *mut c_void>,
    ldb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((m.size()?, n.size()?), (ha_src, lda), (db_dst, ldb), queue, Finished)
}

#[routine(fortran(only))]
fn magma_pgetmatrix_bind_c(
    m: Arg<Int>,
    n: Arg<Int>,
    da_src: Device<*const *mut c_void>,
    lda: Arg<Int>,
    hb_dst: Host<*mut *mut c_void>,
    ldb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy_entries((m.size()?, n.size()?), (da_src, lda), (hb_dst, ldb), queue, Finished)
}

#[routine(fortran(only, addresses(hx_src)))]
fn magma_setvector_bind_c(
    n: Arg<Int>,
    elemsize: Arg<Int>,
    hx_src: Host<*const c_void>,
    incx: Arg<Int>,
    dy_dst: Device<*mut c_void>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy((1, n.size()?), elemsize, (hx_src, incx), (dy_dst, incy), queue, Finished)
}

#[routine(fortran(only, addresses(hy_dst)))]
fn magma_getvector_bind_c(
    n: Arg<Int>,
    elemsize: Arg<Int>,
    dx_src: Device<*const c_void>,
    incx: Arg<Int>,
    hy_dst: Host<*mut c_void>,
    incy: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy((1, n.size()?), elemsize, (dx_src, incx), (hy_dst, incy), queue, Finished)
}

#[routine(fortran(only, addresses(ha_src)))]
fn magma_setmatrix_bind_c(
    m: Arg<Int>,
    n: Arg<Int>,
    elemsize: Arg<Int>,
    ha_src: Host<*const c_void>,
    lda: Arg<Int>,
    db_dst: Device<*mut c_void>,
    ldb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy((m.size()?, n.size()?), elemsize, (ha_src, lda), (db_dst, ldb), queue, Finished)
}

#[routine(fortran(only, addresses(hb_dst)))]
fn magma_getmatrix_bind_c(
    m: Arg<Int>,
    n: Arg<Int>,
    elemsize: Arg<Int>,
    da_src: Device<*const c_void>,
    lda: Arg<Int>,
    hb_dst: Host<*mut c_void>,
    ldb: Arg<Int>,
    queue: magma_queue_t,
) -> Result<()> {
    copy((m.size()?, n.size()?), elemsize, (da_src, lda), (hb_dst, ldb), queue, Finished)
}
