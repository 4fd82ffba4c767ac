//! Reads a declaration.

use crate::options::Word;
use crate::types::{first_type_argument, is_named};
use proc_macro2::TokenStream;
use quote::format_ident;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Error, FnArg, Ident, ItemFn, Pat, ReturnType, Token, Type};

/// How a parameter crosses the ABI.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Plain,
    Arg,
    Host,
    Device,
    Info,
    Caller,
}

pub(crate) struct Parameter {
    pub name: Ident,
    pub role: Role,
    /// The C side's type, still in terms of `T`.
    pub c_type: Type,
    /// Whether the real precisions lack it.
    pub is_complex_only: bool,
}

impl Parameter {
    fn new(input: &FnArg) -> syn::Result<Self> {
        let FnArg::Typed(typed) = input else {
            return Err(Error::new_spanned(input, "a routine has no self"));
        };
        let Pat::Ident(pattern) = &*typed.pat else {
            return Err(Error::new_spanned(input, "expected a parameter's name"));
        };
        let roles = [
            ("Arg", Role::Arg),
            ("Host", Role::Host),
            ("Device", Role::Device),
            ("Info", Role::Info),
            ("Caller", Role::Caller),
        ];
        let is_complex_only = is_named(&typed.ty, "IfComplex");
        let ty =
            if is_complex_only { first_type_argument(&typed.ty)? } else { (*typed.ty).clone() };
        let found = roles.iter().find(|(name, _)| is_named(&ty, name));
        let role = found.map_or(Role::Plain, |&(_, role)| role);
        let c_type = match role {
            Role::Plain | Role::Caller => ty,
            Role::Info => syn::parse_quote!(*mut Int),
            _ => first_type_argument(&ty)?,
        };
        let name = pattern.ident.clone();
        Ok(Self { name, role, c_type, is_complex_only })
    }

    pub fn reaches_body(&self) -> bool {
        !matches!(self.role, Role::Info | Role::Caller)
    }
}

/// One declaration.
pub struct Routine {
    pub(crate) function: ItemFn,
    /// Each exported name, with its index in s, d, c, z if the function is generic.
    pub(crate) names: Vec<(Ident, Option<usize>)>,
    pub(crate) options: Vec<Word>,
    pub(crate) parameters: Vec<Parameter>,
    /// The `R` of `Result<R>`.
    pub(crate) outcome: Type,
}

impl Routine {
    /// Reads `#[routine(options)] function`.
    pub fn new(options: TokenStream, mut function: ItemFn) -> syn::Result<Self> {
        let is_generic = function.sig.generics.type_params().next().is_some();
        let (mut names, options) =
            (|input: ParseStream| parse_options(input, is_generic)).parse2(options)?;
        if names.is_empty() {
            if is_generic {
                return Err(Error::new_spanned(&function.sig, "list the exported names"));
            }
            names.push((function.sig.ident.clone(), None));
            function.sig.ident = format_ident!("{}_body", function.sig.ident);
            function.attrs.push(syn::parse_quote!(#[allow(non_snake_case)]));
        }
        let ReturnType::Type(_, result) = &function.sig.output else {
            return Err(Error::new_spanned(&function.sig, "expected `-> Result<_>`"));
        };
        let parameters = function.sig.inputs.iter().map(Parameter::new);
        Self {
            outcome: first_type_argument(result)?,
            parameters: parameters.collect::<syn::Result<_>>()?,
            function,
            names,
            options,
        }
        .with_known_names()
    }

    /// The function that the exports call.
    pub fn body(&self) -> ItemFn {
        let mut body = self.function.clone();
        let inputs = body.sig.inputs.into_iter().zip(&self.parameters);
        body.sig.inputs = inputs
            .filter_map(|(input, parameter)| parameter.reaches_body().then_some(input))
            .collect();
        body
    }

    pub(crate) fn option(&self, name: &str) -> Option<&Word> {
        self.options.iter().find(|option| option.name == name)
    }

    /// A misspelt name in an option would silently give another ABI.
    fn with_known_names(self) -> syn::Result<Self> {
        let parameters = self.parameters.iter().map(|parameter| &parameter.name);
        let known: Vec<_> = parameters.chain(self.names.iter().map(|(name, _)| name)).collect();
        let mut listed = self.options.iter().flat_map(|it| &it.inner).flat_map(|it| &it.inner);
        match listed.find(|word| !known.contains(&&word.name)) {
            Some(odd) => Err(Error::new_spanned(&odd.name, "no such parameter or exported name")),
            None => Ok(self),
        }
    }
}

type Names = Vec<(Ident, Option<usize>)>;

fn parse_options(input: ParseStream, is_generic: bool) -> syn::Result<(Names, Vec<Word>)> {
    let (mut names, mut options) = (Vec::new(), Vec::new());
    while !input.is_empty() {
        if input.peek(syn::token::Bracket) {
            let content;
            syn::bracketed!(content in input);
            let list = Punctuated::<_, Token![,]>::parse_terminated_with(&content, parse_name)?;
            if list.len() != if is_generic { 4 } else { 1 } {
                return Err(content.error("expected four names if generic, and one if not"));
            }
            let list = list.into_iter().enumerate();
            names.extend(list.filter_map(|(at, name)| Some((name?, is_generic.then_some(at)))));
        } else {
            options.push(Word::parse_option(input)?);
        }
        input.parse::<Option<Token![,]>>()?;
    }
    Ok((names, options))
}

fn parse_name(input: ParseStream) -> syn::Result<Option<Ident>> {
    match input.parse::<Option<Token![_]>>()? {
        Some(_) => Ok(None),
        None => input.parse().map(Some),
    }
}
