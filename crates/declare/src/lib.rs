//! Turns one declaration of a routine into all its exported functions.
//!
//! ```text
//! #[routine([magma_sscal, magma_dscal, magma_cscal, magma_zscal], v1, fortran)]
//! fn scal<T: Scalar>(n: Arg<Int>, alpha: T, dx: Device<*mut T>, incx: Arg<Int>,
//!                    queue: Arg<magma_queue_t>) -> Result<()> { … }
//! ```
//!
//! A list of four names exports the precisions s, d, c and z, with `_` for one that does not
//! exist. Several lists are several names for one body. A list of one name exports a function that
//! is not generic, and without a list the function is exported under its own name.
//!
//! | Option | Meaning |
//! |---|---|
//! | `v1` | also export `NAME_v1`, which takes the thread's current queue in place of `queue` |
//! | `fortran` | also export `magmaf_…_` or `magmablasf_…_`, which takes everything by reference |
//! | `legacy` | the prototype belongs to `magma.h`, not to `magma_v2.h` |
//!
//! Fortran passes an enum as a letter, a `Device` pointer as an integer that holds it, and any other
//! pointer as an array. A routine with `Info` is a subroutine. Where MAGMA departs from these rules,
//! the option says how, as in `fortran(arrays(da, db))`:
//!
//! | Detail | Meaning |
//! |---|---|
//! | `except(NAME, …)` | these names have no such wrapper; `v1` takes this too |
//! | `only` | C has no such function |
//! | `subroutine` | Fortran does not get the result |
//! | `arrays(…)`, `addresses(…)`, `scalars(…)` | these pointers are passed that way |
//!
//! | Parameter type | In C |
//! |---|---|
//! | `Arg<X>`, `Host<X>`, `Device<X>` | `X`; the body gets it with its name and position |
//! | `IfComplex<X>` | as `X` in c and z, and absent in s and d; the body gets an `Option` |
//! | `Info` | `magma_int_t *`, set to the returned status |
//! | `Caller` | `const char *func, const char *file, int line`, for messages |
//! | any other | itself |
//!
//! `Info` and `Caller` serve the error boundary and are not passed to the body. The function
//! returns `Result<R>`, and `R` decides how a failure is reported (`abi::boundary::Outcome`).

mod export;
mod fortran;
mod options;
mod parse;
mod types;

pub use export::{Export, Wrapper};
pub use fortran::{Dummy, Passing};
pub use parse::Routine;
use proc_macro2::TokenStream;
use quote::quote;

/// The function's body and every export that it declares.
pub fn expand(options: TokenStream, function: TokenStream) -> TokenStream {
    match syn::parse2(function).and_then(|function| Routine::new(options, function)) {
        Ok(routine) => {
            let body = routine.body();
            let exports = routine.exports().into_iter().map(|export| export.item);
            quote!(#body #(#exports)*)
        }
        Err(error) => error.to_compile_error(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use quote::ToTokens;

    fn signatures(options: TokenStream, function: TokenStream) -> syn::Result<Vec<String>> {
        let routine = Routine::new(options, syn::parse2(function)?)?;
        let text = |export: &Export| {
            let signature = &export.item.sig;
            let inputs = signature.inputs.to_token_stream();
            let output = signature.output.to_token_stream();
            format!("{}({inputs}){output}", signature.ident).replace(' ', "")
        };
        Ok(routine.exports().iter().map(text).collect())
    }

    #[test]
    fn only_complex_precisions_have_an_argument_that_is_marked_so() {
        let function = quote! {
            fn f<T: Scalar>(r: IfComplex<Host<*mut T::Real>>, n: Arg<Int>) -> Result<()> { todo!() }
        };
        assert_eq!(
            signatures(quote!([_, d, c, _]), function).unwrap(),
            ["d(n:Int)", "c(r:*mutf32,n:Int)"]
        );
    }

    #[test]
    fn one_declaration_gives_the_c_v1_and_fortran_functions() {
        let function = quote! {
            fn norm<T: Scalar>(uplo: Arg<magma_uplo_t>, da: Device<*const T>, w: Host<*mut T::Real>,
                               queue: Arg<magma_queue_t>, info: Info) -> Result<Status> { todo!() }
        };
        assert_eq!(
            signatures(quote!([_, _, _, magmablas_znorm], v1, fortran), function).unwrap(),
            [
                "magmablas_znorm(uplo:magma_uplo_t,da:*constc64,w:*mutf64,queue:magma_queue_t,info:*mutInt)->Int",
                "magmablas_znorm_v1(uplo:magma_uplo_t,da:*constc64,w:*mutf64,info:*mutInt)->Int",
                "magmablasf_znorm_(uplo:*constc_char,da:*constusize,w:*mutf64,queue:*constmagma_queue_t,info:*mutInt)",
            ]
        );
    }

    #[test]
    fn details_change_a_wrapper_or_leave_it_out() {
        let function = quote! {
            fn f<T: Scalar>(da: Device<*mut T>, b: Host<*mut T>, caller: Caller) -> Result<Status> {}
        };
        let wrappers = |option: TokenStream| {
            let all = signatures(quote!([m_s_internal, m_d, _, _], #option), function.clone());
            all.map(|all| all.into_iter().filter(|it| it.starts_with("mf_")).collect::<Vec<_>>())
        };
        assert_eq!(
            wrappers(quote!(fortran(except(m_d), subroutine, arrays(da), addresses(b)))).unwrap(),
            ["mf_s_(da:*mutf32,b:*constusize)"]
        );
        assert!(wrappers(quote!(fortran(arrays(db)))).is_err());
        assert!(wrappers(quote!(v1(arrays(da)))).is_err());
    }

    #[test]
    fn a_list_of_names_must_fit_the_function() {
        let generic = quote!(
            fn scal<T>() -> Result<()> {}
        );
        assert!(signatures(quote!([a, b]), generic.clone()).is_err());
        assert!(signatures(quote!(), generic.clone()).is_err());
        assert!(signatures(quote!([a, b, c, d], v2), generic).is_err());
    }
}
