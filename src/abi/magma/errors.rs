//! Error codes as text.

use crate::abi::boundary;
use crate::abi::prelude::*;
use std::ffi::CStr;

/// MAGMA's strings, which programs compare and search logs for.
fn meaning(code: Int) -> &'static CStr {
    match code {
        0 => c"success",
        1.. => c"function-specific error, see documentation",
        -99..0 => c"invalid argument",
        -100 | -116 => c"unknown error",
        -101 => c"not initialized",
        -102 => c"reinitialized",
        -103 => c"not supported",
        -104 => c"illegal value",
        -105 => c"not found",
        -106 => c"allocation",
        -107 => c"internal limit",
        -108 => c"unallocated error",
        -109 => c"filesystem error",
        -110 => c"unexpected error",
        -111 => c"sequence flushed",
        -112 => c"cannot allocate memory on CPU host",
        -113 => c"cannot allocate memory on GPU device",
        -114 => c"CUDA stream error",
        -115 => c"invalid pointer",
        -117 => c"not implemented",
        -118 => c"NaN detected",
        -201 | -205 => c"stopping criterion not reached within iterations",
        -202 => c"divergence",
        -203 => c"not positive definite (SPD/HPD)",
        -204 => c"bad preconditioner",
        -3001 => c"cusparse: not initialized",
        -3002 => c"cusparse: allocation failed",
        -3003 => c"cusparse: invalid value",
        -3004 => c"cusparse: architecture mismatch",
        -3005 => c"cusparse: mapping error",
        -3006 => c"cusparse: execution failed",
        -3007 => c"cusparse: internal error",
        -3008 => c"cusparse: matrix type not supported",
        -3009 => c"cusparse: zero pivot",
        _ => c"unknown MAGMA error code",
    }
}

/// What a return code or an `info` value means.
#[routine]
fn magma_strerror(error: Int) -> Result<*const c_char> {
    Ok(meaning(error).as_ptr())
}

/// Prints the message for a routine's failure; `neg_info` is its `info` with the sign changed.
#[routine]
fn magma_xerbla(name: Host<*const c_char>, neg_info: Int) -> Result<()> {
    let (name, info) = (name.text()?.to_string_lossy(), neg_info.saturating_neg());
    boundary::report(&match neg_info {
        1..100 => boundary::xerbla_text(&name, neg_info),
        100.. => format!("Error in {name}, {} (info = {info})", meaning(info).to_string_lossy()),
        0 => format!("No error, why is {name} calling xerbla? (info = 0)"),
        ..0 => format!("Error in {name}, function-specific error (info = {info})"),
    });
    Ok(())
}
