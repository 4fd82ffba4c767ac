//! The `#[routine]` attribute. `magmars-declare` does the work, so that the header generator can
//! share it.

use proc_macro::TokenStream;

/// Exports a function through the C ABI; `magmars_declare` describes the syntax.
#[proc_macro_attribute]
pub fn routine(options: TokenStream, function: TokenStream) -> TokenStream {
    magmars_declare::expand(options.into(), function.into()).into()
}
