//! Printing matrices, in a form that MATLAB reads.

use crate::abi::prelude::*;
use crate::base::{OnHost, View, log};

fn print<T: Copy>(a: View<T, OnHost>, entry: impl Fn(T) -> String) {
    let is_row = a.rows() == 1;
    log::print(if is_row { "[ " } else { "[\n" });
    for i in 0..a.rows() {
        let row: String = (0..a.cols()).map(|j| entry(a.get(i, j))).collect();
        log::print(&(row + if is_row { " " } else { "\n" }));
    }
    log::print("];\n");
}

fn integer(value: Int) -> String {
    format!(" {value:8}")
}

/// Prints a matrix of integers to stdout.
#[routine]
fn magma_iprint(m: Arg<Int>, n: Arg<Int>, a: Host<*const Int>, lda: Arg<Int>) -> Result<()> {
    print(a.matrix((m.size()?, n.size()?), lda)?, integer);
    Ok(())
}

/// Prints a matrix of integers on the device to stdout.
#[routine]
fn magma_iprint_gpu(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut Int>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let a = da.matrix((m.size()?, n.size()?), ldda)?;
    print(View::of_slice(&mut queue.get()?.download(a)?, a.shape()), integer);
    Ok(())
}

/// As C's `%8.4f`.
fn fixed(value: f64) -> String {
    match (value.is_nan(), value.is_sign_negative()) {
        (false, _) => format!("{value:8.4}"),
        (true, is_negative) => format!("{:>8}", if is_negative { "-nan" } else { "nan" }),
    }
}

/// An exact zero stands out from a small number.
fn scalar<T: Scalar>(value: T) -> String {
    let c64 { re, im } = value.convert();
    match (value.is_zero(), T::IS_COMPLEX) {
        (true, is_complex) => format!("{:1$}", "   0.", if is_complex { 19 } else { 9 }),
        (false, true) => format!(" {}+{}i", fixed(re), fixed(im)),
        (false, false) => format!(" {}", fixed(re)),
    }
}

/// Prints a matrix to stdout.
#[routine([magma_sprint, magma_dprint, magma_cprint, magma_zprint], fortran)]
fn print_host<T: Scalar>(m: Arg<Int>, n: Arg<Int>, a: Host<*const T>, lda: Arg<Int>) -> Result<()> {
    print(a.matrix((m.size()?, n.size()?), lda)?, scalar);
    Ok(())
}

/// Prints a matrix on the device to stdout.
#[routine([magma_sprint_gpu, magma_dprint_gpu, magma_cprint_gpu, magma_zprint_gpu], fortran)]
fn print_device<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let a = da.matrix((m.size()?, n.size()?), ldda)?;
    print(View::of_slice(&mut queue.get()?.download(a)?, a.shape()), scalar);
    Ok(())
}
