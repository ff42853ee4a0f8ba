//! A borrowed, untyped view of a value.

use crate::shape::{Enumeration, Field, PacketSchema, Record, Shape};

/// A value that can be looked into.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be part of a packet",
    note = "use a number of a fixed width, `bool`, text, an `Option` or a list, or derive `Packet` for the type"
)]
pub trait Reflect {
    /// The view of this value.
    fn value(&self) -> ValueRef<'_>;

    /// The field or item at `index`. Callers reach it through [`Fields`] and [`Items`].
    fn part(&self, _index: usize) -> ValueRef<'_> {
        ValueRef::Absent
    }
}

/// A view of a value. Two are equal when all that they hold is, floats by their bits.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum ValueRef<'v> {
    /// An `optional` field that is missing, or an `extra` field with nothing in it.
    Absent,
    /// `None`.
    Null,
    /// A `bool`.
    Bool(bool),
    /// Any integer but a `u64`.
    Int(i64),
    /// A `u64`.
    UInt(u64),
    /// An `f32`.
    F32(f32),
    /// An `f64`.
    F64(f64),
    /// Any kind of string.
    Text(&'v str),
    /// A borrowed run of bytes.
    Bytes(&'v [u8]),
    /// A value that is still bytes.
    Encoded(&'v dyn Encoded),
    /// A number of an enum, which may have a name there.
    Enum(i64, &'static Enumeration),
    /// A list.
    List(Items<'v>),
    /// A struct, or one layout of an enum.
    Record(Fields<'v>),
    /// A protocol's value: which packet, and that packet.
    Packet(&'static PacketSchema, &'v dyn Reflect),
}

/// A value that stays bytes until it is asked for.
pub trait Encoded {
    /// The bytes.
    fn bytes(&self) -> &[u8];

    /// The value that they stand for.
    fn decoded(&self) -> crate::Result<Box<dyn Reflect + '_>>;
}

/// The items of a list.
#[derive(Clone, Copy)]
pub struct Items<'v> {
    length: usize,
    list: &'v dyn Reflect,
}

impl<'v> Items<'v> {
    /// The view of a list whose [`Reflect::part`] gives `length` items.
    pub fn new(list: &'v dyn Reflect, length: usize) -> Self {
        Self { length, list }
    }

    /// Each item in order.
    pub fn iter(self) -> impl ExactSizeIterator<Item = ValueRef<'v>> {
        (0..self.length).map(move |index| self.list.part(index))
    }

    /// Lends each item to `visit`, like [`Fields::visit`].
    #[inline(always)]
    pub fn visit(self, mut visit: impl FnMut(&ValueRef<'v>)) {
        for index in 0..self.length {
            visit(&self.list.part(index));
        }
    }
}

/// The fields of a struct or of one layout of an enum.
#[derive(Clone, Copy)]
pub struct Fields<'v> {
    pub(super) variant: Option<&'static Record>,
    pub(super) record: &'static Record,
    pub(super) owner: &'v dyn Reflect,
}

impl<'v> Fields<'v> {
    /// The name of the layout, if the value is an enum. No field is then named `kind`.
    pub fn kind(self) -> Option<&'static str> {
        self.variant.map(|variant| variant.name)
    }

    /// The schema of the fields.
    pub fn record(self) -> &'static Record {
        self.record
    }

    /// Whether `field`, which is one of these, is a secret or stands inside one.
    pub fn is_secret(self, field: &Field) -> bool {
        // A variant that wraps a struct shows that struct's fields in place of its own.
        let wrapper = self.variant.filter(|_| self.record.declaration.is_some());
        field.is_secret() || wrapper.is_some_and(|variant| variant.fields[0].is_secret())
    }

    /// Whether the text wire drops surplus tokens after these fields.
    #[cfg(feature = "laws")]
    pub(crate) fn ignores_extra(self) -> bool {
        self.record.ignore_extra || self.variant.is_some_and(|variant| variant.ignore_extra)
    }

    /// Each field in the order of declaration, [absent](ValueRef::Absent) ones too.
    pub fn iter(
        self,
    ) -> impl ExactSizeIterator<Item = (&'static Field, ValueRef<'v>)> + DoubleEndedIterator {
        let fields = self.record.fields.iter().enumerate();
        fields.map(move |(index, field)| (field, self.owner.part(index)))
    }

    /// Lends each field to `visit`. It is faster than [`iter`](Self::iter), as moving a view that
    /// has only just been made stalls the processor.
    #[inline(always)]
    pub fn visit(self, mut visit: impl FnMut(&'static Field, &ValueRef<'v>)) {
        for (index, field) in self.record.fields.iter().enumerate() {
            visit(field, &self.owner.part(index));
        }
    }
}

impl PartialEq for ValueRef<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (*self, *other) {
            (Self::Absent, Self::Absent) | (Self::Null, Self::Null) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) | (Self::Enum(a, _), Self::Enum(b, _)) => a == b,
            (Self::UInt(a), Self::UInt(b)) => a == b,
            (Self::F32(a), Self::F32(b)) => a.to_bits() == b.to_bits(),
            (Self::F64(a), Self::F64(b)) => a.to_bits() == b.to_bits(),
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::Bytes(a), Self::Bytes(b)) => a == b,
            (Self::Encoded(a), Self::Encoded(b)) => a.bytes() == b.bytes(),
            (Self::List(a), Self::List(b)) => a.iter().eq(b.iter()),
            (Self::Record(a), Self::Record(b)) => {
                let named = |(field, value): (&Field, _)| (field.name, value);
                a.kind() == b.kind() && a.iter().map(named).eq(b.iter().map(named))
            }
            (Self::Packet(a, a_fields), Self::Packet(b, b_fields)) => {
                a.name == b.name && a_fields.value() == b_fields.value()
            }
            _ => false,
        }
    }
}

impl std::fmt::Debug for ValueRef<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Absent => f.write_str("absent"),
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) | Self::Enum(value, _) => value.fmt(f),
            Self::UInt(value) => value.fmt(f),
            Self::F32(value) => value.fmt(f),
            Self::F64(value) => value.fmt(f),
            Self::Text(value) => value.fmt(f),
            Self::Bytes(bytes) => write!(f, "{bytes:02x?}"),
            Self::Encoded(encoded) => match encoded.decoded() {
                Ok(decoded) => decoded.value().fmt(f),
                Err(_) => Self::Bytes(encoded.bytes()).fmt(f),
            },
            Self::List(items) => f.debug_list().entries(items.iter()).finish(),
            Self::Record(fields) => {
                let mut record = f.debug_struct(fields.kind().unwrap_or(fields.record.name));
                for (field, value) in fields.iter() {
                    record.field(field.name, &value);
                }
                record.finish()
            }
            Self::Packet(_, packet) => packet.value().fmt(f),
        }
    }
}

/// The view of a field.
#[inline(always)]
pub fn value_of<T: Reflect>(field: &T) -> ValueRef<'_> {
    field.value()
}

/// The view of a struct.
#[inline]
pub fn record_value<'v>(owner: &'v dyn Reflect, shape: &'static Shape) -> ValueRef<'v> {
    ValueRef::Record(Fields { variant: None, record: shape.record(0), owner })
}

/// The view of an enum that holds its variant number `index`.
pub fn variant_value<'v>(
    owner: &'v dyn Reflect,
    shape: &'static Shape,
    index: usize,
) -> ValueRef<'v> {
    let variant = &shape.variants()[index];
    let own = Fields { variant: Some(&variant.record), record: &variant.record, owner };
    match variant.flattened().map(|_| owner.part(0)) {
        Some(ValueRef::Record(inner)) => ValueRef::Record(Fields { variant: own.variant, ..inner }),
        _ => ValueRef::Record(own),
    }
}

/// The view of an `optional` field.
#[inline]
pub fn optional_value<T: Reflect>(field: &Option<T>) -> ValueRef<'_> {
    field.as_ref().map_or(ValueRef::Absent, T::value)
}

/// The view of an `extra` field.
#[inline]
pub fn surplus_value<T: Reflect>(field: &T) -> ValueRef<'_> {
    match field.value() {
        ValueRef::List(Items { length: 0, .. }) => ValueRef::Absent,
        tokens => tokens,
    }
}
