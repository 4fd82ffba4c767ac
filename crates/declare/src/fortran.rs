//! How Fortran passes a routine's arguments. The wrapper and the module's interface both follow it.

use crate::types::is_named;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Ident, Type};

/// The enums that Fortran passes as a letter.
const LETTER_TYPES: [&str; 12] = [
    "magma_bool_t",
    "magma_order_t",
    "magma_trans_t",
    "magma_uplo_t",
    "magma_diag_t",
    "magma_side_t",
    "magma_norm_t",
    "magma_vec_t",
    "magma_range_t",
    "magma_vect_t",
    "magma_direct_t",
    "magma_storev_t",
];

/// What stands in the Fortran call for a C argument.
#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    /// A variable that holds the value.
    Value,
    /// A character that names the enum's value.
    Letter,
    /// An integer that holds the pointer.
    Address,
    /// The array to which C has a pointer.
    Array,
    /// The variable to which C has a pointer.
    Scalar,
}

impl Passing {
    /// The rule for an argument that is not a device pointer.
    pub(crate) fn usual(c_type: &Type) -> Self {
        match c_type {
            Type::Ptr(_) => Self::Array,
            _ if LETTER_TYPES.iter().any(|name| is_named(c_type, name)) => Self::Letter,
            _ => Self::Value,
        }
    }
}

/// A dummy argument.
pub struct Dummy {
    pub name: Ident,
    pub c_type: Type,
    pub passing: Passing,
}

impl Dummy {
    /// The wrapper's parameter, and the expression that gives the C value.
    pub(crate) fn by_reference(&self) -> (TokenStream, TokenStream) {
        let Self { name, c_type, .. } = self;
        match self.passing {
            Passing::Value => (quote!(#name: *const #c_type), quote!(*#name)),
            Passing::Letter => {
                (quote!(#name: *const c_char), quote!(#c_type::from_fortran(*#name)))
            }
            Passing::Address => (quote!(#name: *const usize), quote!(*#name as #c_type)),
            Passing::Array | Passing::Scalar => (quote!(#name: #c_type), quote!(#name)),
        }
    }
}
