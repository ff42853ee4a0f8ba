//! The contents of `#[packet(...)]`, taken out by name, and the kinds of value that they have.

use proc_macro2::Span;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, Expr, ExprLit, ExprUnary, Ident, Lit, Meta, Path, RangeLimits, Token, UnOp};

use crate::mistakes::Mistakes;

/// Reads an attribute's value, or says what it should have been.
type ValueParser<T> = fn(&Expr) -> Result<T, &'static str>;

pub struct Attributes<'m> {
    remaining: Vec<Meta>,
    /// The names asked for so far, which are those that this place takes.
    known: Vec<&'static str>,
    /// The names among those that were there.
    given: Vec<&'static str>,
    mistakes: &'m Mistakes,
}

impl<'m> Attributes<'m> {
    pub fn new(attributes: &[Attribute], mistakes: &'m Mistakes) -> Self {
        let mut remaining = Vec::new();
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("packet")) {
            match attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated) {
                Ok(list) => remaining.extend(list),
                Err(error) => mistakes.add(error.span(), error),
            }
        }
        Self { remaining, known: Vec::new(), given: Vec::new(), mistakes }
    }

    fn take_all(&mut self, name: &'static str) -> Vec<Meta> {
        self.known.push(name);
        let taken: Vec<_> =
            self.remaining.extract_if(.., |meta| meta.path().is_ident(name)).collect();
        self.given.extend(taken.first().map(|_| name));
        taken
    }

    /// The first of `names` that has been taken.
    pub fn first_given(&self, names: &[&str]) -> Option<&'static str> {
        self.given.iter().copied().find(|name| names.contains(name))
    }

    fn take(&mut self, name: &'static str) -> Option<Meta> {
        let mut all = self.take_all(name).into_iter();
        let first = all.next();
        for repeat in all {
            self.mistakes.add(repeat.span(), format!("`{name}` is given twice: remove one"));
        }
        first
    }

    fn parse<T>(&self, name: &str, meta: &Meta, parse: ValueParser<T>) -> Option<T> {
        let Meta::NameValue(pair) = meta else {
            self.mistakes.add(meta.span(), format!("`{name}` needs a value: write `{name} = ...`"));
            return None;
        };
        let refuse =
            |wanted| self.mistakes.add(pair.value.span(), format!("`{name}` must be {wanted}"));
        parse(ungrouped(&pair.value)).map_err(refuse).ok()
    }

    pub fn flag(&mut self, name: &'static str) -> bool {
        let Some(meta) = self.take(name) else { return false };
        let has_value = !matches!(meta, Meta::Path(_));
        self.mistakes.add_if(
            has_value,
            meta.span(),
            format!("`{name}` takes no value: write it alone"),
        );
        true
    }

    pub fn value<T>(&mut self, name: &'static str, parse: ValueParser<T>) -> Option<T> {
        self.take(name).and_then(|meta| self.parse(name, &meta, parse))
    }

    pub fn values<T>(&mut self, name: &'static str, parse: ValueParser<T>) -> Vec<T> {
        self.take_all(name).iter().filter_map(|meta| self.parse(name, meta, parse)).collect()
    }

    /// Refuses what nobody asked for. `place` is `a field` or the like.
    pub fn finish(self, place: &str) {
        let advice = match self.known.as_slice() {
            [] => "remove it".to_owned(),
            known => format!("it takes `{}`", known.join("`, `")),
        };
        for meta in &self.remaining {
            self.mistakes
                .add(meta.path().span(), format!("{place} has no such attribute: {advice}"));
        }
    }
}

/// A value that came through a `macro_rules!` fragment is wrapped in an invisible group.
pub fn ungrouped(value: &Expr) -> &Expr {
    if let Expr::Group(group) = value { ungrouped(&group.expr) } else { value }
}

/// The doc comment, with the space after each `///` removed.
pub fn doc(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => string(&pair.value).ok(),
        _ => None,
    });
    lines.map(|line| line.trim().to_owned()).collect::<Vec<_>>().join("\n")
}

pub fn string(value: &Expr) -> Result<String, &'static str> {
    match value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Ok(text.value()),
        _ => Err("a string in double quotes"),
    }
}

pub fn expression(value: &Expr) -> Result<Expr, &'static str> {
    Ok(value.clone())
}

pub fn header(value: &Expr) -> Result<String, &'static str> {
    let header = string(value)?;
    let splits = |symbol: char| symbol == ' ' || symbol == '^' || symbol.is_control();
    if header.is_empty() || header.starts_with('#') || header.contains(splits) {
        return Err("one word that has no `^` and does not start with `#`");
    }
    Ok(header)
}

pub fn integer<N: TryFrom<i128>>(value: &Expr) -> Option<N> {
    let number: i128 = match ungrouped(value) {
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => number.base10_parse().ok()?,
        Expr::Unary(ExprUnary { op: UnOp::Neg(_), expr, .. }) => -integer::<i128>(expr)?,
        _ => return None,
    };
    number.try_into().ok()
}

pub fn byte(value: &Expr) -> Result<u8, &'static str> {
    integer(value).ok_or("a number from 0 to 255")
}

pub fn index(value: &Expr) -> Result<usize, &'static str> {
    integer::<u16>(value).map(usize::from).ok_or("a number from 0 to 65535")
}

pub fn separator(value: &Expr) -> Result<u8, &'static str> {
    match value {
        Expr::Lit(ExprLit { lit: Lit::Char(symbol), .. }) => match symbol.value() {
            '-' | '+' | '_' | '#' | '\'' => {
                Err("another character: this one occurs in numbers or words")
            }
            symbol @ (' ' | '\t' | '\x0B' | '\r') => Ok(symbol as u8),
            symbol if symbol.is_ascii_punctuation() => Ok(symbol as u8),
            _ => Err("ASCII punctuation, a space, a tab, a vertical tab or a carriage return"),
        },
        _ => Err("one character in single quotes, such as '.'"),
    }
}

pub fn path(value: &Expr) -> Result<Path, &'static str> {
    match value {
        Expr::Path(path) => Ok(path.path.clone()),
        _ => Err("the name of a type, without quotes"),
    }
}

/// The name of the `Width` that `flint`, `u16` or the like stands for.
pub fn width(value: &Expr) -> Result<Ident, &'static str> {
    let path = path(value).ok();
    let mut widths = ["Flint", "Flint16", "U8", "U16", "U32"].into_iter();
    let width =
        widths.find(|width| path.as_ref().is_some_and(|path| path.is_ident(&width.to_lowercase())));
    width
        .map(|width| Ident::new(width, Span::call_site()))
        .ok_or("`u8`, `u16`, `u32`, `flint` or `flint16`, without quotes")
}

/// The least and greatest number of `1..=9`, `1..10`, `1..`, `..=9` or a lone `5`.
fn bounds(value: &Expr, (min, max): (i128, i128)) -> Option<(i128, i128)> {
    let Expr::Range(range) = value else { return integer(value).map(|only| (only, only)) };
    let excluded = i128::from(matches!(range.limits, RangeLimits::HalfOpen(_)));
    let start = range.start.as_deref().map_or(Some(min), integer)?;
    let end =
        range.end.as_deref().map_or(Some(max), |end| Some(integer::<i128>(end)? - excluded))?;
    (start <= end).then_some((start, end))
}

const RANGE: &str = "a range of numbers that is not empty, such as `3..=15`";

pub fn range(value: &Expr) -> Result<(i128, i128), &'static str> {
    bounds(value, (i128::MIN, i128::MAX)).ok_or(RANGE)
}

/// The greatest length is `None` if there is none.
pub fn length(value: &Expr) -> Result<(u32, Option<u32>), &'static str> {
    let (min, max) = bounds(value, (0, i128::MAX)).ok_or(RANGE)?;
    Ok((min.try_into().or(Err(RANGE))?, max.try_into().ok()))
}
