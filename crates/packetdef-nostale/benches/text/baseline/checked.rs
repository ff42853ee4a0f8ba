//! What to print for a value, unless it would not read back equal.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};

use packetdef::prelude::*;
use packetdef::reflect::Enumerated;

pub type Checked<T> = Result<T, fmt::Error>;

pub fn ensure(holds: bool) -> fmt::Result {
    if holds { Ok(()) } else { Err(fmt::Error) }
}

/// An enum's number. `Other(n)` may not stand for a named one.
pub fn number<E: Enumerated + PartialEq>(value: E) -> Checked<E::Number> {
    ensure(E::from_number(value.number()).as_ref() == Some(&value))?;
    Ok(value.number())
}

pub fn or_null<T: PartialEq + From<i8>>(value: Option<T>) -> Checked<T> {
    ensure(value != Some(T::from(-1)))?;
    Ok(value.unwrap_or(T::from(-1)))
}

pub fn free_text(text: &str) -> Checked<&str> {
    ensure(!text.contains('\n')).map(|()| text)
}

/// A token of a record that `separator` joins.
pub fn word(text: &str, separator: char) -> Checked<&str> {
    ensure(!text.is_empty() && !text.contains([' ', '\n', separator])).map(|()| text)
}

/// A token in which `^` is a space.
pub fn with_carets(text: &str, separator: char) -> Checked<Cow<'_, str>> {
    let forbidden = ['^', '\n', if separator == ' ' { '^' } else { separator }];
    ensure(!text.is_empty() && !text.contains(forbidden))?;
    Ok(if text.contains(' ') { text.replace(' ', "^").into() } else { text.into() })
}

/// The text, or `null` for none.
pub fn text_or<'a>(null: &'a str, text: &'a Option<CompactString>) -> Checked<&'a str> {
    ensure(text.as_deref() != Some(null)).map(|()| text.as_deref().unwrap_or(null))
}

/// The optional end of a packet or record, where nothing may follow an absent field.
pub struct Tail<'a> {
    out: &'a mut String,
    separator: char,
    ended: bool,
}

pub fn tail(out: &mut String, separator: char) -> Tail<'_> {
    Tail { out, separator, ended: false }
}

impl Tail<'_> {
    pub fn field(&mut self, value: Option<impl Display>) -> Checked<&mut Self> {
        match value {
            Some(value) => {
                ensure(!self.ended)?;
                write!(self.out, "{}{value}", self.separator)?;
            }
            None => self.ended = true,
        }
        Ok(self)
    }

    pub fn words(&mut self, extra: &[CompactString]) -> fmt::Result {
        extra.iter().try_for_each(|token| self.field(Some(word(token, ' ')?)).map(drop))
    }

    pub fn numbers(&mut self, extra: &[impl Display]) -> fmt::Result {
        extra.iter().try_for_each(|number| self.field(Some(number)).map(drop))
    }
}
