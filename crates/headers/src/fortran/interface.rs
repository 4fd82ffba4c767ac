//! One routine's interface body.

use super::keywords::keyword;
use crate::Result;
use magmars_declare::{Dummy, Export, Passing, Wrapper};
use quote::ToTokens;
use syn::{ReturnType, Type};

const LINE_LENGTH: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// For `magma`: the compiler adds the underscore, and an address is an integer.
    External,
    /// For `magma2`: the symbol is spelt out, and an address is a `c_ptr`.
    BindC,
}

impl Style {
    fn pick(self, external: &'static str, bind_c: &'static str) -> &'static str {
        if self == Self::External { external } else { bind_c }
    }

    fn address(self) -> &'static str {
        self.pick("integer(8)", "type(c_ptr)")
    }

    fn type_of(self, c_type: &Type) -> Result<&'static str> {
        Ok(match c_type.to_token_stream().to_string().as_str() {
            _ if matches!(c_type, Type::Ptr(_)) => self.address(),
            "magma_queue_t" => self.address(),
            "Int" | "c_int" | "magma_device_t" => self.pick("integer(4)", "integer(c_int)"),
            "usize" => self.pick("integer(8)", "integer(c_size_t)"),
            "f32" => self.pick("real(4)", "real(c_float)"),
            "f64" => self.pick("real(8)", "real(c_double)"),
            "c32" => self.pick("complex(4)", "complex(c_float_complex)"),
            "c64" => self.pick("complex(8)", "complex(c_double_complex)"),
            other => return Err(format!("Fortran has no type for {other}").into()),
        })
    }

    /// A dummy argument's type and attributes, and whether it is an array.
    fn declare(self, dummy: &Dummy, is_c_function: bool) -> Result<(String, bool)> {
        let by_value =
            |name: &str| (format!("{name}{}", if is_c_function { ", value" } else { "" }), false);
        Ok(match (dummy.passing, &dummy.c_type) {
            (Passing::Letter, _) if is_c_function => by_value("integer(c_int)"),
            (Passing::Letter, _) => by_value("character"),
            (Passing::Array | Passing::Scalar, Type::Ptr(pointer)) => {
                // A C function's pointer to a pointer is the place for an allocation.
                let is_place = is_c_function && matches!(*pointer.elem, Type::Ptr(_));
                (self.type_of(&pointer.elem)?.into(), dummy.passing == Passing::Array && !is_place)
            }
            (_, c_type) => by_value(self.type_of(c_type)?),
        })
    }
}

pub fn interface(name: &str, export: &Export, style: Style) -> Result<String> {
    let is_c_function = export.wrapper != Wrapper::Fortran;
    let (mut names, mut groups) = (Vec::new(), Vec::<(String, Vec<String>)>::new());
    for dummy in &export.dummies {
        let name = keyword(name, style, dummy.name.to_string().trim_start_matches('_')).to_owned();
        let (declaration, is_array) = style.declare(dummy, is_c_function)?;
        let entity = if is_array { format!("{name}(*)") } else { name.clone() };
        match groups.iter_mut().find(|group| group.0 == declaration) {
            Some(group) => group.1.push(entity),
            None => groups.push((declaration, vec![entity])),
        }
        names.push(name);
    }
    // As in MAGMA's magma2, a C function whose status is of no use is called as a subroutine.
    let drops_status = is_c_function
        && (["magma_init", "magma_finalize"].contains(&name)
            || names.iter().any(|name| name.starts_with("info")));
    let (prefix, kind) = match &export.item.sig.output {
        ReturnType::Type(_, result) if !drops_status => {
            (format!("{} ", style.type_of(result)?), "function")
        }
        _ => (String::new(), "subroutine"),
    };
    let mut head = format!("{prefix}{kind} {name}({})", names.join(", "));
    let mut body = Vec::new();
    if style == Style::BindC {
        head += &format!(" bind(c,name=\"{}\")", export.item.sig.ident);
        body.push("import".to_owned());
    }
    body.extend(groups.iter().map(|(kind, names)| format!("{kind} :: {}", names.join(", "))));
    let body: String = body.iter().map(|line| wrapped("    ", line)).collect();
    Ok(format!("{}{body}  end {kind}\n", wrapped("  ", &head)))
}

fn wrapped(indent: &str, statement: &str) -> String {
    let mut lines = vec![indent.to_owned()];
    for word in statement.split_inclusive(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < LINE_LENGTH) {
            Some(line) => *line += word,
            None => lines.push(format!("{indent}    {word}")),
        }
    }
    lines.join("&\n") + "\n"
}
