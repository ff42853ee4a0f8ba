//! Bytes to values.
//!
//! A value is read straight into its place. Returning it would copy bytes that were just stored in
//! pieces of other widths, which stalls the processor for longer than the reading takes.

use packetdef::binary::{Reader, Trace};
use packetdef::{CompactString, Error, ErrorKind, Result, Step};

use super::body::{Body, read_count, read_text};
use super::header::{
    BUILTIN, CLASS, FIRST_TYPING, Header, SECOND_TYPING, UNTYPED, WIDE, known_type,
};
use super::{PATH_HAS_PROPERTY, PATH_IN_PARTS, PATH_IS_ABSOLUTE, mistyped};
use crate::variant::value::with_plain_types;
use crate::variant::{
    Array, Dictionary, Double, ElementType, Entry, NodePath, Object, Property, Signal, Type,
    Variant,
};

/// How many items an array's count may reserve before any has been read.
const RESERVED_ON_TRUST: usize = packetdef::binary::RESERVED_ON_TRUST / size_of::<Variant>();

pub fn variant<T: Trace>(reader: &mut Reader<'_, T>) -> Result<Variant> {
    element(None, reader)
}

/// Fills a `place` that holds `Nil`, which needs no drop.
#[inline(always)]
fn put(place: &mut Variant, value: Variant) {
    debug_assert!(place.is_nil());
    std::mem::forget(std::mem::replace(place, value));
}

/// Reads a value into a `place` that holds `Nil`.
#[inline(always)]
fn fill<T: Trace>(
    place: &mut Variant,
    typed: Option<&ElementType>,
    reader: &mut Reader<'_, T>,
) -> Result<()> {
    const ARRAY_FLAGS: u32 = 0b11 << FIRST_TYPING;
    const DICTIONARY_FLAGS: u32 = ARRAY_FLAGS | 0b11 << SECOND_TYPING;
    let start = reader.offset();
    let header @ Header { type_of, flags } = Header::read(reader)?;
    match type_of {
        Type::Array if flags & !ARRAY_FLAGS == 0 => put(place, array(flags, reader)?),
        Type::Dictionary if flags & !DICTIONARY_FLAGS == 0 => {
            put(place, dictionary(flags, reader)?)
        }
        Type::Object if flags == 0 => put(place, object(reader)?),
        _ => leaf(place, header, reader)?,
    }
    match typed.filter(|typed| !typed.admits(place)) {
        Some(typed) => Err(mistyped(typed, place, ErrorKind::Malformed, start)),
        None => Ok(()),
    }
}

macro_rules! leaf {
    ($($plain:ident)*; $($real:ident)*) => {
        // Unoptimised, its frame is too large to be part of every level.
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn leaf<T: Trace>(
            place: &mut Variant,
            header: Header,
            reader: &mut Reader<'_, T>,
        ) -> Result<()> {
            match (header.type_of, header.flags) {
                (Type::Nil, 0) => {}
                (Type::Bool, 0) => put(place, Variant::Bool(boolean(reader)?)),
                (Type::Int, 0) => put(place, Variant::Int(i32::read(reader)?.into())),
                (Type::Int, WIDE) => put(place, Variant::Int(i64::read(reader)?)),
                (Type::Float, 0) => put(place, Variant::Float(widened(f32::read(reader)?))),
                (Type::Float, WIDE) => put(place, Variant::Float(f64::read(reader)?)),
                (Type::String, 0) => put(place, Variant::String(Body::read(reader)?)),
                (Type::StringName, 0) => put(place, Variant::StringName(Body::read(reader)?)),
                (Type::NodePath, 0) => put(place, node_path(reader)?.into()),
                (Type::Object, WIDE) => put(place, Variant::ObjectId(u64::read(reader)?)),
                (Type::Callable, 0) => put(place, Variant::Callable),
                (Type::Signal, 0) => put(place, signal(reader)?.into()),
                (Type::PackedStringArray, 0) => put(place, packed_strings(reader)?.into()),
                $((Type::$plain, 0) => put(place, Variant::$plain(Body::read(reader)?)),)*
                $((Type::$real, 0) => put(place, Variant::$real(Body::read(reader)?)),)*
                _ => put(place, double(header, reader)?.into()),
            }
            Ok(())
        }

        #[inline(never)]
        fn double<T: Trace>(header: Header, reader: &mut Reader<'_, T>) -> Result<Double> {
            match (header.type_of, header.flags) {
                $((Type::$real, WIDE) => Body::read(reader).map(Double::$real),)*
                _ => Err(header.unknown_flags(reader.offset())),
            }
        }
    };
}

with_plain_types!(leaf);

#[inline(always)]
fn boolean<T: Trace>(reader: &mut Reader<'_, T>) -> Result<bool> {
    match u32::read(reader)? {
        bit @ (0 | 1) => Ok(bit == 1),
        word => Err(bad_word(ErrorKind::OutOfRange, "0 or 1", word, reader.offset())),
    }
}

/// A cast may change the bits of a NaN, so those are moved by hand.
#[inline(always)]
fn widened(number: f32) -> f64 {
    if !number.is_nan() {
        return number.into();
    }
    let bits = u64::from(number.to_bits());
    let (sign, payload) = (bits >> 31, bits & 0x7F_FFFF);
    f64::from_bits(sign << 63 | f64::INFINITY.to_bits() | payload << 29)
}

#[cold]
fn bad_word(kind: ErrorKind, expected: &'static str, word: u32, end: usize) -> Error {
    Error::new(kind, expected, word.to_string()).at(end - 4..end)
}

/// Reads `count` items, one level deeper unless there are none.
#[inline(always)]
fn list<'a, T: Trace, V>(
    count: usize,
    reader: &mut Reader<'a, T>,
    read: impl FnMut(&mut Reader<'a, T>) -> Result<V>,
) -> Result<Vec<V>> {
    match count {
        0 => Ok(Vec::new()),
        _ => reader.nested::<V, _>(count, |reader| reader.items(count, read)),
    }
}

/// Reads the field `name`: a count and that many items.
#[inline(always)]
fn counted<'a, T: Trace, V>(
    name: &'static str,
    reader: &mut Reader<'a, T>,
    read: impl FnMut(&mut Reader<'a, T>) -> Result<V>,
) -> Result<Vec<V>> {
    reader.part(Step::Field(name), |reader| list(read_count(reader, "count")?, reader, read))
}

/// Counts a box of `V` against the limit on memory, as it can be far larger than its bytes.
#[inline(always)]
fn charge<V, T: Trace>(reader: &mut Reader<'_, T>) -> Result<()> {
    reader.nested::<V, _>(1, |_| Ok(()))
}

fn field<B: Body, T: Trace>(name: &'static str, reader: &mut Reader<'_, T>) -> Result<B> {
    reader.part(Step::Field(name), B::read)
}

#[inline(never)]
fn packed_strings<T: Trace>(reader: &mut Reader<'_, T>) -> Result<Vec<CompactString>> {
    list(read_count(reader, "count")?, reader, |reader| {
        read_text(reader).map(|text| text.strip_suffix('\0').unwrap_or(text).into())
    })
}

#[inline(never)]
fn signal<T: Trace>(reader: &mut Reader<'_, T>) -> Result<Signal> {
    charge::<Signal, T>(reader)?;
    Ok(Signal { name: field("name", reader)?, object_id: field("object_id", reader)? })
}

#[inline(never)]
fn node_path<T: Trace>(reader: &mut Reader<'_, T>) -> Result<NodePath> {
    charge::<NodePath, T>(reader)?;
    let names: u32 = field("names", reader)?;
    reader.note("count");
    if names & PATH_IN_PARTS == 0 {
        let expected = "a count of names with bit 31 set";
        return Err(bad_word(ErrorKind::Malformed, expected, names, reader.offset()));
    }
    let subnames = reader.part(Step::Field("subnames"), |reader| read_count(reader, "count"))?;
    let flags: u32 = field("absolute", reader)?;
    if flags & !(PATH_IS_ABSOLUTE | PATH_HAS_PROPERTY) != 0 {
        return Err(bad_word(ErrorKind::Malformed, "flags from 0 to 3", flags, reader.offset()));
    }
    let mut texts =
        |name, count| reader.part(Step::Field(name), |reader| list(count, reader, Body::read));
    Ok(NodePath {
        absolute: flags & PATH_IS_ABSOLUTE != 0,
        names: texts("names", (names & !PATH_IN_PARTS) as usize)?,
        subnames: texts("subnames", subnames + usize::from(flags & PATH_HAS_PROPERTY != 0))?,
    })
}

/// Reads the field `name`, whose form the two low bits of `typing` give.
fn element_type<T: Trace>(
    name: &'static str,
    typing: u32,
    reader: &mut Reader<'_, T>,
) -> Result<Option<Box<ElementType>>> {
    reader.part(Step::Field(name), |reader| {
        let element_type = match typing & 0b11 {
            UNTYPED => return Ok(None),
            BUILTIN => known_type(u32::read(reader)?, reader)?.into(),
            CLASS => ElementType::Class(Body::read(reader)?),
            _ => ElementType::Script(Body::read(reader)?),
        };
        charge::<ElementType, T>(reader).map(|()| Some(Box::new(element_type)))
    })
}

fn element<T: Trace>(typed: Option<&ElementType>, reader: &mut Reader<'_, T>) -> Result<Variant> {
    let mut value = Variant::Nil;
    fill(&mut value, typed, reader).map(|()| value)
}

/// Reads an array's items in place. The count is not trusted: memory doubles with what is read.
#[inline(always)]
fn items<T: Trace>(
    count: usize,
    typed: Option<&ElementType>,
    reader: &mut Reader<'_, T>,
) -> Result<Vec<Variant>> {
    let mut items = Vec::with_capacity(count.min(RESERVED_ON_TRUST));
    for start in (0..count).step_by(RESERVED_ON_TRUST) {
        if start == items.capacity() {
            items.reserve_exact(start.min(count - start));
        }
        items.resize_with(count.min(start + RESERVED_ON_TRUST), || Variant::Nil);
        for (place, index) in items[start..].iter_mut().zip(start..) {
            reader.part(
                Step::Index(index),
                #[inline(always)]
                |reader| fill(place, typed, reader),
            )?;
        }
    }
    Ok(items)
}

#[inline(never)]
fn array<T: Trace>(flags: u32, reader: &mut Reader<'_, T>) -> Result<Variant> {
    let item_type = element_type("item_type", flags >> FIRST_TYPING, reader)?;
    let items = reader.part(Step::Field("items"), |reader| match read_count(reader, "count")? {
        0 => Ok(Vec::new()),
        count => {
            reader.nested::<Variant, _>(count, |reader| items(count, item_type.as_deref(), reader))
        }
    })?;
    Ok(Array { items, item_type }.into())
}

#[inline(never)]
fn dictionary<T: Trace>(flags: u32, reader: &mut Reader<'_, T>) -> Result<Variant> {
    charge::<Dictionary, T>(reader)?;
    let key_type = element_type("key_type", flags >> FIRST_TYPING, reader)?;
    let value_type = element_type("value_type", flags >> SECOND_TYPING, reader)?;
    let entries = counted("entries", reader, |reader| {
        let mut part =
            |name, typed| reader.part(Step::Field(name), |reader| element(typed, reader));
        let key = part("key", key_type.as_deref())?;
        Ok(Entry { key, value: part("value", value_type.as_deref())? })
    })?;
    Ok(Dictionary { entries, key_type, value_type }.into())
}

#[inline(never)]
fn object<T: Trace>(reader: &mut Reader<'_, T>) -> Result<Variant> {
    charge::<Object, T>(reader)?;
    let class: CompactString = field("class", reader)?;
    if class.is_empty() {
        return Ok(Object { class, properties: Vec::new() }.into());
    }
    let properties = counted("properties", reader, |reader| {
        let name = field("name", reader)?;
        Ok(Property { name, value: reader.part(Step::Field("value"), variant)? })
    })?;
    Ok(Object { class, properties }.into())
}
