//! Values to bytes. The limits are spent exactly as in reading.

use packetdef::binary::Writer;
use packetdef::{CompactString, Error, ErrorKind, Result, Step};

use super::body::{Body, checked_count, write_count, write_text};
use super::header::{FIRST_TYPING, Header, SECOND_TYPING, WIDE, typing};
use super::{PATH_IN_PARTS, mistyped, narrowed};
use crate::variant::value::with_plain_types;
use crate::variant::{
    Array, Dictionary, Double, ElementType, NodePath, Object, Signal, Type, Variant,
};

#[inline]
pub fn variant(value: &Variant, writer: &mut Writer<'_>) -> Result<()> {
    match value {
        Variant::Array(value) => array(value, writer),
        Variant::Dictionary(value) => dictionary(value, writer),
        Variant::Object(value) => object(value, writer),
        _ => leaf(value, writer),
    }
}

macro_rules! leaf {
    ($($plain:ident)*; $($real:ident)*) => {
        #[inline]
        fn leaf(value: &Variant, writer: &mut Writer<'_>) -> Result<()> {
            match value {
                Variant::Bool(value) => headed(Type::Bool, 0, &u32::from(*value), writer),
                Variant::Int(number) => match i32::try_from(*number) {
                    Ok(narrow) => headed(Type::Int, 0, &narrow, writer),
                    Err(_) => headed(Type::Int, WIDE, number, writer),
                },
                Variant::Float(number) => match narrowed(*number) {
                    Some(narrow) => headed(Type::Float, 0, &narrow, writer),
                    None => headed(Type::Float, WIDE, number, writer),
                },
                Variant::String(text) => headed(Type::String, 0, text, writer),
                Variant::StringName(text) => headed(Type::StringName, 0, text, writer),
                Variant::NodePath(path) => node_path(path, writer),
                Variant::ObjectId(id) => headed(Type::Object, WIDE, id, writer),
                Variant::Signal(value) => signal(value, writer),
                Variant::PackedStringArray(texts) => packed_strings(texts, writer),
                $(Variant::$plain(body) => headed(Type::$plain, 0, body, writer),)*
                $(Variant::$real(body) => headed(Type::$real, 0, body, writer),)*
                Variant::Double(value) => double(value, writer),
                Variant::Nil | Variant::Callable => (value.type_of() as u32).write(writer),
                Variant::Array(_) | Variant::Dictionary(_) | Variant::Object(_) => {
                    unreachable!("`variant` takes the containers")
                }
            }
        }

        #[inline(never)]
        fn double(value: &Double, writer: &mut Writer<'_>) -> Result<()> {
            match value {
                $(Double::$real(body) => headed(Type::$real, WIDE, body, writer),)*
            }
        }
    };
}

with_plain_types!(leaf);

#[inline(always)]
fn headed(type_of: Type, flags: u32, body: &impl Body, writer: &mut Writer<'_>) -> Result<()> {
    Header::write(type_of, flags, writer);
    body.write(writer)
}

/// Writes the items, one level deeper unless there are none.
#[inline(always)]
fn list<V>(
    items: &[V],
    writer: &mut Writer<'_>,
    write: impl Fn(&V, &mut Writer<'_>) -> Result<()>,
) -> Result<()> {
    match items.len() {
        0 => Ok(()),
        count => writer
            .nested::<V>(count, |writer| writer.items(items, |writer, item| write(item, writer))),
    }
}

/// Writes the field `name`: a count and the items.
#[inline(always)]
fn counted<V>(
    name: &'static str,
    items: &[V],
    writer: &mut Writer<'_>,
    write: impl Fn(&V, &mut Writer<'_>) -> Result<()>,
) -> Result<()> {
    within(name, write_count(items.len(), writer).and_then(|()| list(items, writer, write)))
}

#[inline(always)]
fn within(name: &'static str, written: Result<()>) -> Result<()> {
    written.map_err(|error| error.within(Step::Field(name)))
}

/// Counts a box of `V` against the limit on memory.
#[inline(always)]
fn charge<V>(writer: &mut Writer<'_>) -> Result<()> {
    writer.nested::<V>(1, |_| Ok(()))
}

#[inline(never)]
fn packed_strings(texts: &[CompactString], writer: &mut Writer<'_>) -> Result<()> {
    Header::write(Type::PackedStringArray, 0, writer);
    write_count(texts.len(), writer)?;
    list(texts, writer, |text, writer| write_text(text, 1, writer))
}

#[inline(never)]
fn signal(signal: &Signal, writer: &mut Writer<'_>) -> Result<()> {
    charge::<Signal>(writer)?;
    headed(Type::Signal, 0, &signal.name, writer)?;
    signal.object_id.write(writer)
}

#[inline(never)]
fn node_path(path: &NodePath, writer: &mut Writer<'_>) -> Result<()> {
    charge::<NodePath>(writer)?;
    let names = checked_count(path.names.len(), writer)? | PATH_IN_PARTS;
    headed(Type::NodePath, 0, &names, writer)?;
    write_count(path.subnames.len(), writer)?;
    u32::from(path.absolute).write(writer)?;
    within("names", list(&path.names, writer, Body::write))?;
    within("subnames", list(&path.subnames, writer, Body::write))
}

fn element_type(element_type: Option<&ElementType>, writer: &mut Writer<'_>) -> Result<()> {
    match element_type {
        None => return Ok(()),
        Some(ElementType::Class(text) | ElementType::Script(text)) => text.write(writer)?,
        Some(builtin) => (builtin.base() as u32).write(writer)?,
    }
    charge::<ElementType>(writer)
}

#[inline(always)]
fn element(typed: Option<&ElementType>, value: &Variant, writer: &mut Writer<'_>) -> Result<()> {
    match typed.filter(|typed| !typed.admits(value)) {
        Some(typed) => Err(mistyped(typed, value, ErrorKind::Unwritable, writer.offset())),
        None => variant(value, writer),
    }
}

#[inline(never)]
fn array(array: &Array, writer: &mut Writer<'_>) -> Result<()> {
    let item_type = array.item_type.as_deref();
    Header::write(Type::Array, typing(item_type) << FIRST_TYPING, writer);
    within("item_type", element_type(item_type, writer))?;
    counted("items", &array.items, writer, |item, writer| element(item_type, item, writer))
}

#[inline(never)]
fn dictionary(dictionary: &Dictionary, writer: &mut Writer<'_>) -> Result<()> {
    charge::<Dictionary>(writer)?;
    let (key_type, value_type) = (dictionary.key_type.as_deref(), dictionary.value_type.as_deref());
    let flags = typing(key_type) << FIRST_TYPING | typing(value_type) << SECOND_TYPING;
    Header::write(Type::Dictionary, flags, writer);
    within("key_type", element_type(key_type, writer))?;
    within("value_type", element_type(value_type, writer))?;
    counted("entries", &dictionary.entries, writer, |entry, writer| {
        within("key", element(key_type, &entry.key, writer))?;
        within("value", element(value_type, &entry.value, writer))
    })
}

#[inline(never)]
fn object(object: &Object, writer: &mut Writer<'_>) -> Result<()> {
    charge::<Object>(writer)?;
    let start = writer.offset();
    headed(Type::Object, 0, &object.class, writer)?;
    match (object.class.is_empty(), object.properties.is_empty()) {
        (true, true) => Ok(()),
        (true, false) => {
            let expected = "the class of an object that has properties";
            let error = Error::new(ErrorKind::Unwritable, expected, "an empty text");
            within("class", Err(error.at(start..start)))
        }
        (false, _) => counted("properties", &object.properties, writer, |property, writer| {
            within("name", property.name.write(writer))?;
            within("value", variant(&property.value, writer))
        }),
    }
}
