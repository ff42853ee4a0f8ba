//! One line in the spelling of `var_to_str`, which shows what that hides: order, ids and -0.

use std::fmt::{Display, Formatter, Result, Write};

use packetdef::CompactString;
use packetdef::reflect::{Reflect, ValueRef};

use super::value::with_plain_types;
use super::{Array, Dictionary, Double, ElementType, Object, Variant};

impl Display for Variant {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Array(array) => array.fmt(f),
            Self::Dictionary(dictionary) => dictionary.fmt(f),
            Self::Object(object) => object.fmt(f),
            _ => leaf(self, f),
        }
    }
}

macro_rules! leaf {
    ($($plain:ident)*; $($real:ident)*) => {
        fn leaf(value: &Variant, f: &mut Formatter<'_>) -> Result {
            let numbers = match value {
                Variant::Nil => return f.write_str("null"),
                Variant::Bool(value) => return write!(f, "{value}"),
                Variant::Int(number) => return write!(f, "{number}"),
                Variant::Float(number) => return f.write_str(&float(number)),
                Variant::String(text) => return Quoted(text).fmt(f),
                Variant::StringName(text) => return write!(f, "&{}", Quoted(text)),
                Variant::NodePath(path) => ValueRef::Text(&path.to_string()),
                Variant::Signal(signal) => signal.value(),
                Variant::ObjectId(id) => id.value(),
                Variant::PackedStringArray(texts) => texts.value(),
                $(Variant::$plain(payload) => payload.value(),)*
                $(Variant::$real(payload) => payload.value(),)*
                Variant::Double(double) => match &**double {
                    $(Double::$real(payload) => payload.value(),)*
                },
                _ => ValueRef::Absent,
            };
            write!(f, "{}(", value.type_of())?;
            arguments(numbers, f)?;
            f.write_char(')')
        }
    };
}

with_plain_types!(leaf);

/// Writes all the numbers and texts in `value` as one flat list.
fn arguments(value: ValueRef<'_>, f: &mut Formatter<'_>) -> Result {
    match value {
        ValueRef::Int(number) => write!(f, "{number}"),
        ValueRef::UInt(number) => write!(f, "{number}"),
        ValueRef::F32(number) => f.write_str(float(number).trim_end_matches(".0")),
        ValueRef::F64(number) => f.write_str(float(number).trim_end_matches(".0")),
        ValueRef::Text(text) => Quoted(text).fmt(f),
        ValueRef::List(items) => joined(items.iter(), f, arguments),
        ValueRef::Record(fields) => joined(fields.iter().map(|(_, value)| value), f, arguments),
        _ => Ok(()),
    }
}

/// The shortest digits that read back, or `inf`, `-inf` or `nan`.
fn float(number: impl std::fmt::Debug) -> CompactString {
    let mut digits = CompactString::default();
    write!(digits, "{number:?}").expect("a string takes any text");
    digits.make_ascii_lowercase();
    digits
}

fn joined<V>(
    items: impl IntoIterator<Item = V>,
    f: &mut Formatter<'_>,
    write: impl Fn(V, &mut Formatter<'_>) -> Result,
) -> Result {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            f.write_str(", ")?;
        }
        write(item, f)?;
    }
    Ok(())
}

impl Display for Array {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        if let Some(item_type) = &self.item_type {
            write!(f, "Array[{item_type}](")?;
        }
        f.write_char('[')?;
        joined(&self.items, f, Variant::fmt)?;
        f.write_str(if self.item_type.is_some() { "])" } else { "]" })
    }
}

impl Display for Dictionary {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let typed = self.key_type.is_some() || self.value_type.is_some();
        if typed {
            f.write_str("Dictionary[")?;
            joined([&self.key_type, &self.value_type], f, |element_type, f| match element_type {
                Some(element_type) => element_type.fmt(f),
                None => f.write_str("Variant"),
            })?;
            f.write_str("](")?;
        }
        f.write_char('{')?;
        joined(&self.entries, f, |entry, f| write!(f, "{}: {}", entry.key, entry.value))?;
        f.write_str(if typed { "})" } else { "}" })
    }
}

impl Display for Object {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "Object({}", Class(&self.class))?;
        for property in &self.properties {
            write!(f, ", {}: {}", Quoted(&property.name), property.value)?;
        }
        f.write_char(')')
    }
}

impl Display for ElementType {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Class(name) => Class(name).fmt(f),
            Self::Script(path) => write!(f, "Resource({})", Quoted(path)),
            builtin => f.write_str(builtin.base().name()),
        }
    }
}

/// The name of a class, in quotes unless it is an identifier.
struct Class<'t>(&'t str);

impl Display for Class<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let is_identifier = self.0.starts_with(|first: char| first.is_ascii_alphabetic())
            && self.0.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if is_identifier { f.write_str(self.0) } else { Quoted(self.0).fmt(f) }
    }
}

/// A string literal of GDScript, with nothing in it that a terminal would obey or hide.
struct Quoted<'t>(&'t str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            match (character, u32::from(character)) {
                ('"' | '\\' | '\n' | '\r' | '\t', _) => write!(f, "{}", character.escape_debug()),
                // Rust escapes what is not printable: controls, direction marks and the like.
                _ if character == '\'' || character.escape_debug().len() == 1 => {
                    f.write_char(character)
                }
                (_, code @ ..=0xFFFF) => write!(f, "\\u{code:04x}"),
                (_, code) => write!(f, "\\U{code:06x}"),
            }?;
        }
        f.write_char('"')
    }
}
