//! The options of a declaration, which follow its names.

use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::{Error, Ident, Token};

/// Each wrapper, and the ways in which it may depart from the rule.
const DETAILS: [(&str, &[&str]); 3] = [
    ("legacy", &[]),
    ("v1", &["except"]),
    ("fortran", &["except", "only", "subroutine", "arrays", "addresses", "scalars"]),
];

/// A word, and perhaps a list in parentheses: `fortran(only, arrays(da, db))`.
pub(crate) struct Word {
    pub name: Ident,
    pub inner: Vec<Word>,
}

impl Word {
    pub fn parse_option(input: ParseStream) -> syn::Result<Self> {
        let option = Self::parse(input)?;
        let Some((_, known)) = DETAILS.iter().find(|(name, _)| option.name == name) else {
            return Err(Error::new_spanned(option.name, "expected v1, fortran or legacy"));
        };
        match option.inner.iter().find(|detail| !known.iter().any(|name| detail.name == name)) {
            Some(odd) => Err(Error::new_spanned(&odd.name, format!("expected one of {known:?}"))),
            None => Ok(option),
        }
    }

    fn parse(input: ParseStream) -> syn::Result<Self> {
        let mut word = Self { name: input.parse()?, inner: Vec::new() };
        if input.peek(syn::token::Paren) {
            let content;
            syn::parenthesized!(content in input);
            word.inner
                .extend(Punctuated::<_, Token![,]>::parse_terminated_with(&content, Self::parse)?);
        }
        Ok(word)
    }

    pub fn has(&self, detail: &str) -> bool {
        self.inner.iter().any(|word| word.name == detail)
    }

    /// Whether `name` stands in the parentheses of `detail`.
    pub fn lists(&self, detail: &str, name: &Ident) -> bool {
        self.inner.iter().any(|word| word.name == detail && word.has(&name.to_string()))
    }
}
