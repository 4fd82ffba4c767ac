//! Conversions between MAGMA's enums and LAPACK's, cuBLAS's and hipBLAS's.

use crate::abi::boundary;
use crate::abi::prelude::*;

/// As in MAGMA, an unknown letter gets a message and the enum's first value.
fn from_letter<K: Keyword>(routine: &str, letter: c_char) -> Result<K> {
    Ok(K::from_letter(letter).unwrap_or_else(|| {
        let letter = char::from(letter as u8).escape_default();
        boundary::report(&format!("Error in {routine}: unexpected value {letter}"));
        K::new(K::VALUES[0].0)
    }))
}

fn lapack_string<K: Keyword>(constant: Arg<K>) -> Result<*const c_char> {
    let found = K::VALUES.iter().find(|(value, ..)| *value == constant.value().number());
    found.map(|(.., text)| text.as_ptr()).ok_or_else(|| constant.illegal("is not of this enum"))
}

/// cuBLAS's value, given its values for the first of MAGMA's.
fn cublas_value<K: Keyword>(constant: Arg<K>, values: &[c_int]) -> Result<c_int> {
    let mut pairs = K::VALUES.iter().zip(values);
    let found = pairs.find(|((value, ..), _)| *value == constant.value().number());
    found.map(|(_, &value)| value).ok_or_else(|| constant.illegal("has no equal in cuBLAS"))
}

/// hipBLAS has the first `count` of the enum's values, under MAGMA's numbers.
fn hipblas_value<K: Keyword>(constant: Arg<K>, count: usize) -> Result<c_int> {
    let number = constant.value().number();
    let is_shared = K::VALUES[..count].iter().any(|(value, ..)| *value == number);
    constant.require(is_shared, "is not one that MAGMA passes to hipBLAS").map(|()| number)
}

/// LAPACK's string for a value of any of MAGMA's enums.
#[routine]
fn lapack_const_str(magma_const: Arg<c_int>) -> Result<*const c_char> {
    let found =
        KEYWORDS.iter().copied().flatten().find(|(value, ..)| *value == magma_const.value());
    found
        .map(|(.., text)| text.as_ptr())
        .ok_or_else(|| magma_const.illegal("has no equal in LAPACK"))
}

#[routine]
fn magma_bool_const(lapack_char: c_char) -> Result<magma_bool_t> {
    from_letter("magma_bool_const", lapack_char)
}

#[routine]
fn lapack_bool_const(magma_const: Arg<magma_bool_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_order_const(lapack_char: c_char) -> Result<magma_order_t> {
    from_letter("magma_order_const", lapack_char)
}

#[routine]
fn lapack_order_const(magma_const: Arg<magma_order_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_trans_const(lapack_char: c_char) -> Result<magma_trans_t> {
    from_letter("magma_trans_const", lapack_char)
}

#[routine]
fn lapack_trans_const(magma_const: Arg<magma_trans_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

/// As in LAPACK, any letter but U and L means the whole matrix.
#[routine]
fn magma_uplo_const(lapack_char: c_char) -> Result<magma_uplo_t> {
    Ok(magma_uplo_t::from_fortran(lapack_char))
}

#[routine]
fn lapack_uplo_const(magma_const: Arg<magma_uplo_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_diag_const(lapack_char: c_char) -> Result<magma_diag_t> {
    from_letter("magma_diag_const", lapack_char)
}

#[routine]
fn lapack_diag_const(magma_const: Arg<magma_diag_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_side_const(lapack_char: c_char) -> Result<magma_side_t> {
    from_letter("magma_side_const", lapack_char)
}

#[routine]
fn lapack_side_const(magma_const: Arg<magma_side_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_norm_const(lapack_char: c_char) -> Result<magma_norm_t> {
    from_letter("magma_norm_const", lapack_char)
}

#[routine]
fn lapack_norm_const(magma_const: Arg<magma_norm_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_dist_const(lapack_char: c_char) -> Result<magma_dist_t> {
    from_letter("magma_dist_const", lapack_char)
}

#[routine]
fn lapack_dist_const(magma_const: Arg<magma_dist_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_sym_const(lapack_char: c_char) -> Result<magma_sym_t> {
    from_letter("magma_sym_const", lapack_char)
}

#[routine]
fn lapack_sym_const(magma_const: Arg<magma_sym_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_pack_const(lapack_char: c_char) -> Result<magma_pack_t> {
    from_letter("magma_pack_const", lapack_char)
}

#[routine]
fn lapack_pack_const(magma_const: Arg<magma_pack_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_vec_const(lapack_char: c_char) -> Result<magma_vec_t> {
    from_letter("magma_vec_const", lapack_char)
}

#[routine]
fn lapack_vec_const(magma_const: Arg<magma_vec_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_range_const(lapack_char: c_char) -> Result<magma_range_t> {
    from_letter("magma_range_const", lapack_char)
}

#[routine]
fn lapack_range_const(magma_const: Arg<magma_range_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_vect_const(lapack_char: c_char) -> Result<magma_vect_t> {
    from_letter("magma_vect_const", lapack_char)
}

#[routine]
fn lapack_vect_const(magma_const: Arg<magma_vect_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_direct_const(lapack_char: c_char) -> Result<magma_direct_t> {
    from_letter("magma_direct_const", lapack_char)
}

#[routine]
fn lapack_direct_const(magma_const: Arg<magma_direct_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn magma_storev_const(lapack_char: c_char) -> Result<magma_storev_t> {
    from_letter("magma_storev_const", lapack_char)
}

#[routine]
fn lapack_storev_const(magma_const: Arg<magma_storev_t>) -> Result<*const c_char> {
    lapack_string(magma_const)
}

#[routine]
fn cublas_trans_const(magma_const: Arg<magma_trans_t>) -> Result<cublasOperation_t> {
    cublas_value(magma_const, &[0, 1, 2])
}

#[routine]
fn cublas_uplo_const(magma_const: Arg<magma_uplo_t>) -> Result<cublasFillMode_t> {
    cublas_value(magma_const, &[1, 0])
}

#[routine]
fn cublas_diag_const(magma_const: Arg<magma_diag_t>) -> Result<cublasDiagType_t> {
    cublas_value(magma_const, &[0, 1])
}

#[routine]
fn cublas_side_const(magma_const: Arg<magma_side_t>) -> Result<cublasSideMode_t> {
    cublas_value(magma_const, &[0, 1])
}

#[routine]
fn hipblas_trans_const(magma_const: Arg<magma_trans_t>) -> Result<hipblasOperation_t> {
    hipblas_value(magma_const, 3)
}

#[routine]
fn hipblas_uplo_const(magma_const: Arg<magma_uplo_t>) -> Result<hipblasFillMode_t> {
    hipblas_value(magma_const, 2)
}

#[routine]
fn hipblas_diag_const(magma_const: Arg<magma_diag_t>) -> Result<hipblasDiagType_t> {
    hipblas_value(magma_const, 2)
}

#[routine]
fn hipblas_side_const(magma_const: Arg<magma_side_t>) -> Result<hipblasSideMode_t> {
    hipblas_value(magma_const, 2)
}
