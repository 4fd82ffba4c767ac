//! Writes the exported functions.

use crate::fortran::{Dummy, Passing};
use crate::options::Word;
use crate::parse::{Parameter, Role, Routine};
use crate::types::{concrete, first_type_argument, is_named};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Ident, ItemFn, Type, parse_quote};

/// The calling convention that an export serves.
#[derive(Clone, Copy, PartialEq)]
pub enum Wrapper {
    None,
    /// Written for the v1 interface alone.
    Legacy,
    /// The queue-less twin of a routine.
    V1,
    Fortran,
    /// Not exported: only its Fortran wrapper calls it.
    Hidden,
}

/// One `extern "C"` function.
pub struct Export {
    pub wrapper: Wrapper,
    pub item: ItemFn,
    /// Its index in s, d, c, z.
    pub precision: Option<usize>,
    /// The routine's arguments as Fortran sees them.
    pub dummies: Vec<Dummy>,
}

impl Routine {
    /// Every function that this declaration exports.
    pub fn exports(&self) -> Vec<Export> {
        let mut exports = Vec::new();
        for (name, precision) in &self.names {
            let instance = Instance { routine: self, name, precision: *precision };
            exports.push(instance.entry_point());
            let wanted = |option| self.option(option).filter(|it| !it.lists("except", name));
            exports.extend(wanted("v1").map(|_| instance.v1_wrapper()));
            exports.extend(wanted("fortran").map(|option| instance.fortran_wrapper(option)));
        }
        exports
    }
}

/// A routine under one name, in one precision.
struct Instance<'a> {
    routine: &'a Routine,
    name: &'a Ident,
    precision: Option<usize>,
}

impl Instance<'_> {
    fn has(&self, parameter: &Parameter) -> bool {
        !parameter.is_complex_only || self.precision.is_some_and(|precision| precision >= 2)
    }

    /// Those of the C function.
    fn parameters(&self) -> Vec<&Parameter> {
        self.routine.parameters.iter().filter(|parameter| self.has(parameter)).collect()
    }

    /// What the body gets.
    fn arguments(&self) -> Vec<TokenStream> {
        let mut position = 0u8;
        let arguments = self.routine.parameters.iter().filter_map(|parameter| {
            if !self.has(parameter) {
                return Some(quote!(None));
            }
            position += 1;
            let name = &parameter.name;
            let label = label(name);
            let argument = match parameter.role {
                Role::Plain => quote!(#name),
                Role::Info | Role::Caller => return None,
                _ => quote!(Argument::new(#name, &Label { name: #label, position: #position })),
            };
            Some(if parameter.is_complex_only { quote!(Some(#argument)) } else { argument })
        });
        arguments.collect()
    }

    fn entry_point(&self) -> Export {
        let (parameters, arguments) = (self.parameters(), self.arguments());
        let context = parameters.iter().map(|Parameter { name, role, .. }| match role {
            Role::Info => quote!(.with_info(#name)),
            Role::Caller => quote!(.with_caller(func, file, line)),
            _ => quote!(),
        });
        let function = &self.routine.function.sig.ident;
        let scalar = self.precision.map(|_| concrete(&parse_quote!(T), self.precision));
        let scalar = scalar.map(|scalar| quote!(::<#scalar>));
        let name = self.name.to_string();
        let traced = parameters.iter().filter(|it| it.reaches_body()).map(|it| &it.name);
        let labels = traced.clone().map(label).collect::<Vec<_>>().join(" ");
        // The braces trace copies, so that the arguments themselves can stay in registers.
        let call = quote! {
            let _span = trace::is_watched()
                .then(|| trace::Span::begin(#name, #labels, &[#(&{ #traced }),*]));
            Call::new(#name) #(#context)* .run(|| #function #scalar(#(#arguments),*))
        };

        let docs = self.routine.function.attrs.iter().filter(|attr| attr.path().is_ident("doc"));
        let wrapper = match (self.routine.option("legacy"), self.routine.option("fortran")) {
            (Some(_), _) if name.ends_with("_v1") => Wrapper::V1,
            (Some(_), _) => Wrapper::Legacy,
            (_, Some(fortran)) if fortran.has("only") => Wrapper::Hidden,
            _ => Wrapper::None,
        };
        let inputs = parameters.iter().map(|parameter| self.input(parameter));
        let mut export = self.export(wrapper, self.name, inputs, self.output(), call);
        export.item.attrs.extend(docs.cloned());
        export
    }

    fn v1_wrapper(&self) -> Export {
        let parameters = self.parameters();
        let arguments = parameters.iter().map(|Parameter { name, .. }| match name == "queue" {
            true => quote!(magma_queue_t::current()),
            false => quote!(#name),
        });
        let kept = parameters.iter().filter(|parameter| parameter.name != "queue");
        let inputs = kept.map(|parameter| self.input(parameter));
        let target = self.name;
        let call = quote!(#target(#(#arguments),*));
        self.export(Wrapper::V1, &format_ident!("{target}_v1"), inputs, self.output(), call)
    }

    fn fortran_wrapper(&self, option: &Word) -> Export {
        let parameters = self.parameters();
        let (inputs, mut arguments): (Vec<_>, Vec<_>) =
            self.dummies().iter().map(Dummy::by_reference).unzip();
        if parameters.iter().any(|parameter| parameter.role == Role::Caller) {
            arguments.push(quote!(std::ptr::null(), std::ptr::null(), 0));
        }
        let target = self.name;
        let name = target.to_string().trim_end_matches("_internal").replacen('_', "f_", 1);
        let call = quote!(#target(#(#arguments),*));
        let has_info = parameters.iter().any(|parameter| parameter.role == Role::Info);
        let (output, call) = match has_info || option.has("subroutine") {
            true => (quote!(), quote!(#call;)),
            false => (self.output(), call),
        };
        self.export(Wrapper::Fortran, &format_ident!("{name}_"), inputs.into_iter(), output, call)
    }

    fn dummies(&self) -> Vec<Dummy> {
        let parameters = self.parameters().into_iter().filter(|it| it.role != Role::Caller);
        let dummies = parameters.map(|Parameter { name, role, c_type, .. }| {
            let c_type = concrete(c_type, self.precision);
            let is_among =
                |detail| self.routine.option("fortran").is_some_and(|it| it.lists(detail, name));
            let passing = match role {
                _ if is_among("arrays") => Passing::Array,
                _ if is_among("addresses") => Passing::Address,
                _ if is_among("scalars") => Passing::Scalar,
                Role::Info => Passing::Scalar,
                Role::Device => Passing::Address,
                _ => Passing::usual(&c_type),
            };
            Dummy { name: name.clone(), c_type, passing }
        });
        dummies.collect()
    }

    fn export(
        &self,
        wrapper: Wrapper,
        name: &Ident,
        inputs: impl Iterator<Item = TokenStream>,
        output: TokenStream,
        body: TokenStream,
    ) -> Export {
        let linkage = (wrapper != Wrapper::Hidden).then(|| quote!(#[unsafe(no_mangle)]));
        // The C caller vouches for its pointers; that is the reason for the one unsafe block.
        let item = parse_quote! {
            #linkage
            #[allow(non_snake_case, unused_unsafe, clippy::missing_safety_doc)]
            #[allow(clippy::undocumented_unsafe_blocks, clippy::redundant_closure)]
            pub unsafe extern "C" fn #name(#(#inputs),*) #output {
                unsafe { #body }
            }
        };
        Export { wrapper, item, precision: self.precision, dummies: self.dummies() }
    }

    fn input(&self, parameter: &Parameter) -> TokenStream {
        let (name, ty) = (&parameter.name, concrete(&parameter.c_type, self.precision));
        match parameter.role {
            Role::Caller => quote!(func: *const c_char, file: *const c_char, line: c_int),
            _ => quote!(#name: #ty),
        }
    }

    fn output(&self) -> TokenStream {
        match concrete(&self.routine.outcome, self.precision) {
            Type::Tuple(_) => quote!(),
            ty if is_named(&ty, "InfoOnly") => quote!(),
            ty if is_named(&ty, "Status") => quote!(-> Int),
            ty if is_named(&ty, "NormOrInfo") => first_type_argument(&ty)
                .map_or_else(|error| error.to_compile_error(), |real| quote!(-> #real)),
            ty => quote!(-> #ty),
        }
    }
}

/// A parameter's name in messages. One that the body ignores begins with an underscore.
fn label(name: &Ident) -> String {
    name.to_string().trim_start_matches('_').to_owned()
}
