//! The routines and their parameters, read from the generated headers.

use std::collections::BTreeMap;
use std::fs;

const INCLUDE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../include");

#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    Half,
    Single { parts: usize },
    Double { parts: usize },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Handle {
    Queue,
    Event,
    Stream,
    Blas,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Integer {
        bytes: usize,
    },
    /// Its values run from `first` on.
    Keyword {
        first: i64,
        count: i64,
    },
    Letter,
    Number(Number),
    Handle(Handle),
    Untyped,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Scalar,
    Array,
    /// An array of pointers to arrays.
    List,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    Value,
    Reference,
    /// A keyword as Fortran passes it.
    Initial,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub item: Item,
    pub shape: Shape,
    pub passing: Passing,
    is_const: bool,
}

pub struct Routine {
    pub name: String,
    pub parameters: Vec<Parameter>,
}

impl Item {
    pub fn bytes(self) -> usize {
        match self {
            Self::Integer { bytes } => bytes,
            Self::Keyword { .. } => 4,
            Self::Letter => 1,
            Self::Number(Number::Half) => 2,
            Self::Number(Number::Single { parts }) => 4 * parts,
            Self::Number(Number::Double { parts }) => 8 * parts,
            Self::Handle(_) => 8,
            // Aligned for whatever it holds.
            Self::Untyped => 16,
        }
    }
}

type Keywords = BTreeMap<String, Item>;

fn keywords() -> Keywords {
    let text = fs::read_to_string(format!("{INCLUDE}/magmars_detail/options.h")).unwrap();
    let keyword = |text: &str| {
        let (values, name) = text.split(';').next()?.split_once('}')?;
        let first = values.split([',', '=']).nth(1)?.trim().parse().ok()?;
        let count = values.split(',').count() as i64;
        Some((name.trim().to_owned(), Item::Keyword { first, count }))
    };
    text.split("typedef enum").skip(1).map(|text| keyword(text).unwrap()).collect()
}

fn parameter(text: &str, keywords: &Keywords) -> Parameter {
    let is_word = |word: &&str| word.contains(char::is_alphabetic) && *word != "const";
    let words = text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(is_word);
    let [c_type, name] = words.collect::<Vec<_>>()[..] else { panic!("cannot read `{text}`") };
    let name = name.trim_start_matches('_');
    let mut stars = text.matches('*').count();
    let item = match c_type {
        "magma_int_t" | "magma_device_t" | "int" | "int32_t" | "cublasMath_t" => {
            Item::Integer { bytes: 4 }
        }
        "int64_t" | "size_t" => Item::Integer { bytes: 8 },
        "char" => Item::Letter,
        "magmaHalf" => Item::Number(Number::Half),
        "float" => Item::Number(Number::Single { parts: 1 }),
        "magmaFloatComplex" => Item::Number(Number::Single { parts: 2 }),
        "double" => Item::Number(Number::Double { parts: 1 }),
        "magmaDoubleComplex" => Item::Number(Number::Double { parts: 2 }),
        "magma_queue_t" => Item::Handle(Handle::Queue),
        "magma_event_t" => Item::Handle(Handle::Event),
        "magmars_stream_t" | "cudaStream_t" | "hipStream_t" => Item::Handle(Handle::Stream),
        "cublasHandle_t" | "hipblasHandle_t" => Item::Handle(Handle::Blas),
        "cusparseHandle_t" | "hipsparseHandle_t" | "magmars_error_handler_t" => {
            Item::Handle(Handle::Other)
        }
        "void" if stars == 2 || ["handle", "stream"].contains(&name) => {
            stars -= 1;
            Item::Handle(match name {
                "handle" => Handle::Blas,
                "stream" => Handle::Stream,
                _ => Handle::Other,
            })
        }
        "void" => Item::Untyped,
        _ => *keywords.get(c_type).unwrap_or_else(|| panic!("the type in `{text}` is new here")),
    };
    let shape = [Shape::Scalar, Shape::Array, Shape::List][stars];
    Parameter {
        name: name.into(),
        item,
        shape,
        passing: Passing::Value,
        is_const: text.contains("const "),
    }
}

impl Parameter {
    /// What a Fortran wrapper's pointer leads to, judged by the C routine's parameter if there is one.
    fn of_fortran(self, twin: Option<&Self>) -> Self {
        let referenced = Self { passing: Passing::Reference, ..self.clone() };
        match (self.item, twin) {
            _ if !self.is_const => self,
            (Item::Letter, Some(twin)) if twin.shape == Shape::Scalar => {
                let is_letter = twin.item == Item::Letter;
                Self {
                    passing: if is_letter { Passing::Reference } else { Passing::Initial },
                    ..twin.clone()
                }
            }
            // An address on the device.
            (Item::Integer { bytes: 8 }, Some(twin)) => {
                Self { passing: Passing::Reference, ..twin.clone() }
            }
            (Item::Integer { bytes: 8 }, None) if self.name != "n" => {
                Self { item: Item::Untyped, ..referenced }
            }
            (_, Some(twin)) if twin.shape != Shape::Scalar => self,
            (Item::Number(_), None) => self,
            _ => Self { shape: Shape::Scalar, ..referenced },
        }
    }
}

impl Routine {
    pub fn is_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.name.contains(word))
    }

    /// All but those without an argument to check, and those that would take away our handles.
    fn is_fuzzed(&self) -> bool {
        let is_place =
            |it: &Parameter| it.shape == Shape::Array && matches!(it.item, Item::Handle(_));
        !self.parameters.iter().all(is_place) && !self.is_any(&["destroy", "free", "error_handler"])
    }
}

/// The routines to fuzz, in the order of their names, and the number of all.
pub fn routines() -> (Vec<Routine>, usize) {
    let keywords = keywords();
    let mut all = BTreeMap::<String, Vec<Parameter>>::new();
    let files = fs::read_dir(format!("{INCLUDE}/magmars_generated")).unwrap();
    for header in
        files.map(|it| it.unwrap().path()).filter(|it| it.extension() == Some("h".as_ref()))
    {
        for line in fs::read_to_string(header).unwrap().lines() {
            // The program's own LAPACK has those with a symbol of their own.
            let is_ours = |line: &&str| !line.starts_with(' ') && !line.contains("FORTRAN_SYMBOL");
            let prototype = line.strip_suffix(");").filter(is_ours);
            let Some((head, list)) = prototype.and_then(|line| line.split_once('(')) else {
                continue;
            };
            let parameters =
                list.split(',').filter(|it| *it != "void").map(|it| parameter(it, &keywords));
            all.insert(head.rsplit([' ', '*']).next().unwrap().into(), parameters.collect());
        }
    }
    let routines = all.iter().map(|(name, parameters)| {
        let mut parameters = parameters.clone();
        if let Some(fortran) = name.strip_suffix('_') {
            let twins = all.get(&fortran.replacen("f_", "_", 1)).map_or(&[][..], |it| it);
            let twin = |name: &str| twins.iter().find(|twin| twin.name == name);
            parameters =
                parameters.iter().map(|it| it.clone().of_fortran(twin(&it.name))).collect();
        }
        Routine { name: name.clone(), parameters }
    });
    (routines.filter(Routine::is_fuzzed).collect(), all.len())
}
