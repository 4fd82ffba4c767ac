//! Questions about types, answered from their syntax.

use syn::visit_mut::{self, VisitMut};
use syn::{Error, GenericArgument, PathArguments, Type};

pub fn is_named(ty: &Type, name: &str) -> bool {
    matches!(ty, Type::Path(ty) if ty.path.segments.last().is_some_and(|last| last.ident == name))
}

pub fn first_type_argument(ty: &Type) -> syn::Result<Type> {
    if let Type::Path(ty) = ty
        && let Some(PathArguments::AngleBracketed(list)) =
            ty.path.segments.last().map(|last| &last.arguments)
        && let Some(GenericArgument::Type(first)) = list.args.first()
    {
        return Ok(first.clone());
    }
    Err(Error::new_spanned(ty, "expected a type argument"))
}

/// `ty` with `T` and its associated types spelt out for a precision: cbindgen reads only syntax.
pub fn concrete(ty: &Type, precision: Option<usize>) -> Type {
    struct Substitute(usize);
    impl VisitMut for Substitute {
        fn visit_type_mut(&mut self, ty: &mut Type) {
            let names = match quote::quote!(#ty).to_string().as_str() {
                "T" => ["f32", "f64", "c32", "c64"],
                "T :: Real" => ["f32", "f64", "f32", "f64"],
                "T :: Single" => ["f32", "f32", "c32", "c32"],
                _ => return visit_mut::visit_type_mut(self, ty),
            };
            let name = quote::format_ident!("{}", names[self.0]);
            *ty = syn::parse_quote!(#name);
        }
    }
    let mut ty = ty.clone();
    if let Some(precision) = precision {
        Substitute(precision).visit_type_mut(&mut ty);
    }
    ty
}
