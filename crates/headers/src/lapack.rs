//! The prototypes of the host's BLAS and LAPACK, from the table in lapack.txt.

use crate::Result;
use std::collections::{BTreeMap, HashMap};

const TABLE: &str = include_str!("lapack.txt");

/// A routine in one precision.
struct Routine {
    section: &'static str,
    precision: char,
    name: String,
    /// The result's type and the parameter list.
    prototype: Option<(&'static str, String)>,
}

/// The type letter of each argument name that has one.
type Kinds = HashMap<&'static str, &'static str>;

/// Each header's name and what stands inside its include guard.
pub fn headers() -> Result<BTreeMap<&'static str, String>> {
    let routines = routines()?;
    let common = declarations(routines.iter().filter(|it| it.section == "common"));
    let mut headers = BTreeMap::from([("lapack_common", common)]);
    for (name, precision, real) in [
        ("lapack_s", 's', 's'),
        ("lapack_d", 'd', 'd'),
        ("lapack_c", 'c', 's'),
        ("lapack_z", 'z', 'd'),
    ] {
        let usual = declarations(routines.iter().filter(|it| match it.section {
            "blas" | "lapack" => it.precision == precision,
            section => section == "helpers" && it.precision == real,
        }));
        let mkl = routines.iter().filter(|it| it.section == "mkl" && it.precision == precision);
        headers
            .insert(name, format!("{usual}\n#ifdef MAGMA_WITH_MKL\n{}#endif\n", declarations(mkl)));
    }
    Ok(headers)
}

/// magma_mangling.h explains the two ways in which a name reaches its Fortran symbol.
fn declarations<'a>(routines: impl Iterator<Item = &'a Routine>) -> String {
    let (mut macros, mut prototypes) = (String::new(), String::new());
    for Routine { section, name, prototype, .. } in routines {
        let alias = format!("{}f77_{name}", if *section == "blas" { "blas" } else { "lapack" });
        macros += &format!("#define {alias} FORTRAN_NAME({name}, {})\n", name.to_uppercase());
        if let Some((result, parameters)) = prototype {
            prototypes +=
                &format!("{result} {alias}({parameters}) MAGMARS_FORTRAN_SYMBOL({name});\n");
        }
    }
    format!(
        "#ifdef MAGMARS_MANGLING_IS_CHOSEN\n{macros}#endif\n\n\
         #ifdef __cplusplus\nextern \"C\" {{\n#endif\n{prototypes}#ifdef __cplusplus\n}}\n#endif\n"
    )
}

fn routines() -> Result<Vec<Routine>> {
    let (mut kinds, mut section, mut routines) = (Kinds::new(), "", Vec::new());
    for line in TABLE.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(heading) = line.strip_prefix('[') {
            section = heading.trim_end_matches(']');
        } else if let Some((kind, names)) = line.split_once(": ") {
            kinds.extend(names.split(' ').map(|name| (name, kind)));
        } else {
            let read = read_line(line, section, &kinds);
            routines.extend(read.map_err(|error| format!("lapack.txt: {line}: {error}"))?);
        }
    }
    Ok(routines)
}

fn read_line(line: &str, section: &'static str, kinds: &Kinds) -> Result<Vec<Routine>> {
    let (names, signature) = line.split_once(" = ").unwrap_or((line, ""));
    let mut routines = Vec::new();
    for word in names.split(' ') {
        let (precisions, stem) = word.split_once('.').ok_or("a name lacks its precisions")?;
        for precision in precisions.chars() {
            let name = match precision {
                '-' => stem.to_owned(),
                _ if stem.contains('?') => stem.replace('?', &precision.to_string()),
                _ => format!("{precision}{stem}"),
            };
            let prototype = (!signature.is_empty()).then(|| prototype(signature, precision, kinds));
            routines.push(Routine { section, precision, name, prototype: prototype.transpose()? });
        }
    }
    Ok(routines)
}

fn prototype(signature: &str, precision: char, kinds: &Kinds) -> Result<(&'static str, String)> {
    let (arguments, result) = match signature.split_once(" -> ") {
        Some((arguments, result)) => (arguments, c_type(result, precision)?),
        None => (signature, "void"),
    };
    let (present, absent) = if is_complex(precision) { ("c/", "r/") } else { ("r/", "c/") };
    let parameters = arguments.split(' ').filter(|word| !word.starts_with(absent)).map(|word| {
        let constant = if word.ends_with('!') { "" } else { "const " };
        let word = word.trim_start_matches(present).trim_end_matches('!');
        let stars = if word.ends_with('*') { "**" } else { "*" };
        let usual = (word, *kinds.get(word).unwrap_or(&"T"));
        let (name, kind) = word.trim_end_matches('*').split_once(':').unwrap_or(usual);
        Ok(format!("{constant}{} {stars}{name}", c_type(kind, precision)?))
    });
    Ok((result, parameters.collect::<Result<Vec<_>>>()?.join(", ")))
}

fn is_complex(precision: char) -> bool {
    matches!(precision, 'c' | 'z')
}

fn c_type(kind: &str, precision: char) -> Result<&'static str> {
    let reals = ["float", "double"];
    let complexes = ["magmaFloatComplex", "magmaDoubleComplex"];
    let scalars = if is_complex(precision) { complexes } else { reals };
    let width = usize::from(matches!(precision, 'd' | 'z'));
    Ok(match kind {
        "C" => "char",
        "I" => "magma_int_t",
        "L" => "long",
        "R" => reals[width],
        "T" => scalars[width],
        "S" => scalars[0],
        "D" => scalars[1],
        _ => return Err(format!("{kind} is no type").into()),
    })
}
