//! Allocation by a count of entries. An integer is as long as a float, so it shares that precision.

use crate::abi::magma::memory::{allocate_on_device, allocate_on_host, allocate_pinned};
use crate::abi::prelude::*;

/// A negative count asks for more than there is, as it does in MAGMA.
fn bytes_of<T>(count: impl TryInto<usize>) -> usize {
    count.try_into().map_or(usize::MAX, |count| count.saturating_mul(size_of::<T>()))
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

#[routine([magma_smalloc_bind_c, magma_dmalloc_bind_c, magma_cmalloc_bind_c, magma_zmalloc_bind_c], [magma_imalloc_bind_c, _, _, _], fortran(only, scalars(ptr)))]
fn many_on_device<T: Scalar>(ptr: Host<*mut *mut c_void>, n: usize) -> Result<Status> {
    allocate_on_device(ptr, bytes_of::<T>(n))
}

#[routine([magma_smalloc_pinned_bind_c, magma_dmalloc_pinned_bind_c, magma_cmalloc_pinned_bind_c, magma_zmalloc_pinned_bind_c], [magma_imalloc_pinned_bind_c, _, _, _], fortran(only, scalars(ptr)))]
fn many_pinned<T: Scalar>(ptr: Host<*mut *mut c_void>, n: usize) -> Result<Status> {
    allocate_pinned(ptr, bytes_of::<T>(n))
}

#[routine([magma_smalloc_cpu_bind_c, magma_dmalloc_cpu_bind_c, magma_cmalloc_cpu_bind_c, magma_zmalloc_cpu_bind_c], [magma_imalloc_cpu_bind_c, _, _, _], fortran(only, scalars(ptr)))]
fn many_on_host<T: Scalar>(ptr: Host<*mut *mut c_void>, n: usize) -> Result<Status> {
    allocate_on_host(ptr, bytes_of::<T>(n))
}
