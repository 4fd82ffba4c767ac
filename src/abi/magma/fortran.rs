//! What C has as inline functions, or with other types, and Fortran needs as symbols.

use super::copy::{Strided, copy};
use super::environment::wall_seconds;
use super::memory::{allocate_on_device, allocate_on_host, allocate_pinned};
use crate::abi::prelude::*;
use crate::base::Space;
use crate::runtime::Completion::{self, Enqueued, Finished};

#[routine(fortran(only, scalars(time)))]
fn magma_wtime(time: Host<*mut f64>) -> Result<()> {
    time.output().map(|time| time.set(wall_seconds()))
}

/// A negative count asks for more than there is, as it does in MAGMA.
fn bytes_of<T>(count: Int) -> usize {
    usize::try_from(count).map_or(usize::MAX, |count| count * size_of::<T>())
}

#[routine(fortran(only, scalars(ptr)))]
fn magma_malloc(ptr: Host<*mut *mut c_void>, bytes: Int) -> Result<Status> {
    allocate_on_device(ptr, bytes_of::<u8>(bytes))
}

#[routine([magma_smalloc, magma_dmalloc, magma_cmalloc, magma_zmalloc], fortran(only, scalars(ptr)))]
fn entries_on_device<T: Scalar>(ptr: Host<*mut *mut c_void>, n: Int) -> Result<Status> {
    allocate_on_device(ptr, bytes_of::<T>(n))
}

#[routine(fortran(only, scalars(ptr)))]
fn magma_malloc_pinned(ptr: Host<*mut *mut c_void>, bytes: Int) -> Result<Status> {
    allocate_pinned(ptr, bytes_of::<u8>(bytes))
}

#[routine([magma_smalloc_pinned, magma_dmalloc_pinned, magma_cmalloc_pinned, magma_zmalloc_pinned], fortran(only, scalars(ptr)))]
fn entries_pinned<T: Scalar>(ptr: Host<*mut *mut c_void>, n: Int) -> Result<Status> {
    allocate_pinned(ptr, bytes_of::<T>(n))
}

#[routine(fortran(only, scalars(ptr)))]
fn magma_malloc_cpu(ptr: Host<*mut *mut c_void>, bytes: Int) -> Result<Status> {
    allocate_on_host(ptr, bytes_of::<u8>(bytes))
}

#[routine([magma_smalloc_cpu, magma_dmalloc_cpu, magma_cmalloc_cpu, magma_zmalloc_cpu], fortran(only, scalars(ptr)))]
fn entries_on_host<T: Scalar>(ptr: Host<*mut *mut c_void>, n: Int) -> Result<Status> {
    allocate_on_host(ptr, bytes_of::<T>(n))
}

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
