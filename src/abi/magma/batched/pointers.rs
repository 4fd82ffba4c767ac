//! The arrays of pointers and of sizes that describe batches.

use crate::abi::prelude::*;
use crate::backend::batched::integers::Integers;
use crate::backend::batched::pointers::{Origins, Place};
use crate::base::Vector;
use crate::linalg::batched::pointers;

/// One number for all members, or an array of them.
trait PerMember {
    fn integers<'a>(self, count: usize) -> Result<Integers<'a>>;
}

impl PerMember for Int {
    fn integers<'a>(self, _: usize) -> Result<Integers<'a>> {
        Ok(self.into())
    }
}

impl PerMember for Device<*mut Int> {
    fn integers<'a>(self, count: usize) -> Result<Integers<'a>> {
        self.each(count).map(Into::into)
    }
}

fn addresses<'a, X>(array: Device<*mut *mut X>, count: usize) -> Result<Vector<'a, usize>> {
    // SAFETY: the array has been checked, and a pointer is laid out as an address is.
    Ok(unsafe { Vector::new(array.each(count)?.ptr().cast(), count, 1) })
}

/// Points `output` at one entry of each of the members that `origins` finds, given their count.
fn locate<'a, X>(
    output: Device<*mut *mut X>,
    origins: impl FnOnce(usize) -> Result<Origins<'a>>,
    (ld, row, col): (impl PerMember, impl PerMember, impl PerMember),
    (batch_count, queue): (Arg<Int>, Arg<magma_queue_t>),
) -> Result<()> {
    let count = batch_count.size()?;
    let (output, origins) = (addresses(output, count)?, origins(count)?);
    let (ld, row, col) = (ld.integers(count)?, row.integers(count)?, col.integers(count)?);
    let place = Place { row, col, ld, entry_bytes: size_of::<X>() };
    pointers::locate(&queue.batched()?, origins, place, output)
}

fn evenly<'a, X>(input: Device<*mut X>, stride: Int) -> impl FnOnce(usize) -> Result<Origins<'a>> {
    let first = input.value().addr();
    move |_| Ok(Origins::After { first, stride: stride as isize, offsets: 0.into() })
}

fn listed<'a, X>(input: Device<*mut *mut X>) -> impl FnOnce(usize) -> Result<Origins<'a>> {
    move |count| addresses(input, count).map(Origins::Listed)
}

fn listed_or_null<'a, X>(input: Device<*mut *mut X>) -> impl FnOnce(usize) -> Result<Origins<'a>> {
    move |count| addresses(input, count).map(Origins::ListedOrNull)
}

fn append_largest<const N: usize>(
    arrays: [Device<*mut Int>; N],
    count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (len, queue) = (count.size()? + 1, queue.batched()?);
    arrays.iter().try_for_each(|array| array.each(len).map(drop))?;
    arrays.iter().try_for_each(|array| pointers::append_largest(&queue, array.each(len)?))
}

/// output_array[k] = input + k batch_offset + row + column lda.
#[routine([magma_sset_pointer, magma_dset_pointer, magma_cset_pointer, magma_zset_pointer])]
fn set_pointer<T: Scalar>(
    output_array: Device<*mut *mut T>,
    input: Device<*mut T>,
    lda: Int,
    row: Int,
    column: Int,
    batch_offset: Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    locate(output_array, evenly(input, batch_offset), (lda, row, column), (batch_count, queue))
}

/// As magma_?set_pointer, for half precision.
#[routine]
fn magma_hset_pointer(
    output_array: Device<*mut *mut magmaHalf>,
    input: Device<*mut magmaHalf>,
    lda: Int,
    row: Int,
    column: Int,
    batch_offset: Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    locate(output_array, evenly(input, batch_offset), (lda, row, column), (batch_count, queue))
}

/// As magma_?set_pointer, for integers.
#[routine]
fn magma_iset_pointer(
    output_array: Device<*mut *mut Int>,
    input: Device<*mut Int>,
    lda: Int,
    row: Int,
    column: Int,
    batch_offset: Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    locate(output_array, evenly(input, batch_offset), (lda, row, column), (batch_count, queue))
}

/// output_array[k] = input + batch_offset[k] + row + column lda[k].
#[routine([magma_sset_pointer_var_cc, magma_dset_pointer_var_cc, magma_cset_pointer_var_cc, magma_zset_pointer_var_cc])]
fn set_pointer_variable<T: Scalar>(
    output_array: Device<*mut *mut T>,
    input: Device<*mut T>,
    lda: Device<*mut Int>,
    row: Int,
    column: Int,
    batch_offset: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let first = input.value().addr();
    let origins =
        |count| Ok(Origins::After { first, stride: 0, offsets: batch_offset.integers(count)? });
    locate(output_array, origins, (lda, row, column), (batch_count, queue))
}

/// output_array[k] = input_array[k] + row + column lda. The two arrays may be one.
#[routine([magma_sdisplace_pointers, magma_ddisplace_pointers, magma_cdisplace_pointers, magma_zdisplace_pointers])]
fn displace<T: Scalar>(
    output_array: Device<*mut *mut T>,
    input_array: Device<*mut *mut T>,
    lda: Int,
    row: Int,
    column: Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    locate(output_array, listed(input_array), (lda, row, column), (batch_count, queue))
}

/// As magma_?displace_pointers, for integers.
#[routine]
fn magma_idisplace_pointers(
    output_array: Device<*mut *mut Int>,
    input_array: Device<*mut *mut Int>,
    lda: Int,
    row: Int,
    column: Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    locate(output_array, listed(input_array), (lda, row, column), (batch_count, queue))
}

/// As magma_?displace_pointers, with lda[k]. A NULL input, or a negative row or column, gives NULL.
#[routine([magma_sdisplace_pointers_var_cc, magma_ddisplace_pointers_var_cc, magma_cdisplace_pointers_var_cc, magma_zdisplace_pointers_var_cc])]
fn displace_cc<T: Scalar>(
    output_array: Device<*mut *mut T>,
    input_array: Device<*mut *mut T>,
    lda: Device<*mut Int>,
    row: Int,
    column: Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    locate(output_array, listed_or_null(input_array), (lda, row, column), (batch_count, queue))
}

/// As magma_?displace_pointers_var_cc, with column[k].
#[routine([magma_sdisplace_pointers_var_cv, magma_ddisplace_pointers_var_cv, magma_cdisplace_pointers_var_cv, magma_zdisplace_pointers_var_cv])]
fn displace_cv<T: Scalar>(
    output_array: Device<*mut *mut T>,
    input_array: Device<*mut *mut T>,
    lda: Device<*mut Int>,
    row: Int,
    column: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    locate(output_array, listed_or_null(input_array), (lda, row, column), (batch_count, queue))
}

/// As magma_?displace_pointers_var_cc, with row[k].
#[routine([magma_sdisplace_pointers_var_vc, magma_ddisplace_pointers_var_vc, magma_cdisplace_pointers_var_vc, magma_zdisplace_pointers_var_vc])]
fn displace_vc<T: Scalar>(
    output_array: Device<*mut *mut T>,
    input_array: Device<*mut *mut T>,
    lda: Device<*mut Int>,
    row: Device<*mut Int>,
    column: Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    locate(output_array, listed_or_null(input_array), (lda, row, column), (batch_count, queue))
}

/// As magma_?displace_pointers_var_cc, with row[k] and column[k].
#[routine([magma_sdisplace_pointers_var_vv, magma_ddisplace_pointers_var_vv, magma_cdisplace_pointers_var_vv, magma_zdisplace_pointers_var_vv])]
fn displace_vv<T: Scalar>(
    output_array: Device<*mut *mut T>,
    input_array: Device<*mut *mut T>,
    lda: Device<*mut Int>,
    row: Device<*mut Int>,
    column: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    locate(output_array, listed_or_null(input_array), (lda, row, column), (batch_count, queue))
}

/// Sets n[l] to the largest of 0 and the l entries before it.
#[routine]
fn magma_imax_size_1(n: Device<*mut Int>, l: Arg<Int>, queue: Arg<magma_queue_t>) -> Result<()> {
    append_largest([n], l, queue)
}

/// As magma_imax_size_1, for two arrays.
#[routine]
fn magma_imax_size_2(
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    l: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    append_largest([m, n], l, queue)
}

/// As magma_imax_size_1, for three arrays.
#[routine]
fn magma_imax_size_3(
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    l: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    append_largest([m, n, k], l, queue)
}
