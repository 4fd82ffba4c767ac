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
