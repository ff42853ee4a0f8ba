//! How packets are laid out, for tools and for programs in other languages.
//!
//! A [`Schema`] describes a protocol on one wire, with nothing left to work out: every default is
//! filled in, every named type keeps its name, and what only compiled code can read is marked. It
//! owns its data, so it can be built at run time, and with the `json` feature it goes to JSON and
//! back. The repository's `docs/schema.md` describes that form.
//!
//! ```
//! use packetdef::prelude::*;
//! use packetdef::schema::{Body, Schema, Type, Wire};
//!
//! #[derive(Packet)]
//! #[packet(header = "path")]
//! struct Path { steps: Vec<u8> }
//!
//! let schema = Schema::of::<Path>(Wire::Text);
//! let Some(Body::Record(path)) = schema.get("Path").map(|it| &it.body) else { panic!() };
//! let Type::List(steps) = &path.fields[0].of else { panic!() };
//! assert_eq!(steps.separator.map(char::from), Some('.'));
//! ```
//!
//! It is resolved from the constants that the derives emit, which start at [`Shape`] and
//! [`PacketSchema`]. Those have the attributes as they are written, and serve
//! [reflection](crate::reflect).

mod definitions;
mod resolve;
mod types;
mod words;

pub use definitions::{
    Body, ChoiceDef, EnumDef, FieldDef, MemberDef, PacketDef, RecordDef, TypeDef, VariantDef,
};
pub use types::{BytesType, IntegerType, LengthRange, ListType, TextType, Type};
pub use words::{ByteOrder, Number, Separator};

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::reflect::Reflect;
use crate::shape::Sender;
pub use crate::shape::{
    BinaryFormat, Choice, Declaration, Enumeration, Field, Integer, Member, Newtype, PacketSchema,
    Presence, ProtocolSchema, Record, Shape, ShapeFn, Shaped, Tag, TextFormat, Variant, Width,
    Wire, shape_of,
};
use resolve::Resolver;

/// The version of a schema's JSON.
const VERSION: u32 = 1;

/// The packets of a protocol on one wire, and every named type that they hold.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
pub struct Schema {
    version: u32,
    protocol: String,
    wire: Wire,
    packets: Vec<PacketDef>,
    /// In the order of their keys.
    types: Vec<TypeDef>,
}

impl Schema {
    /// A schema of these parts. It fails if two types have one key, or a key leads to no type.
    pub fn new(
        protocol: &str,
        wire: Wire,
        packets: Vec<PacketDef>,
        mut types: Vec<TypeDef>,
    ) -> Result<Self> {
        types.sort_by(|a, b| a.key.cmp(&b.key));
        if let Some([twin, _]) = types.array_windows().find(|[a, b]| a.key == b.key) {
            let found = format!("{} again", quoted(&twin.key));
            return Err(Error::new(ErrorKind::Surplus, "each type's key once", found));
        }
        let schema = Self { version: VERSION, protocol: protocol.to_owned(), wire, packets, types };
        let held = schema.types.iter().flat_map(|named| named.body.held());
        let uses = schema.packets.iter().map(|packet| &packet.of).chain(held);
        let lacking = uses.filter_map(Type::key).find(|key| schema.get(key).is_none());
        match lacking {
            Some(key) => Err(Error::new(ErrorKind::Missing, "the key of a type", quoted(key))),
            None => Ok(schema),
        }
    }

    /// The schema of a protocol, a packet or any other type, on a wire that it has.
    pub fn of<T: Shaped>(wire: Wire) -> Self {
        if let Shape::Protocol(protocol) = T::SHAPE {
            let packets = protocol.visible(wire).map(|(_, packet)| (None, packet));
            return Self::of_packets(protocol.name, wire, packets);
        }
        let packet = PacketSchema::of_value::<T>("value");
        let packet = T::SHAPE.declaration().and_then(|it| it.packet).map_or(&packet, |own| own());
        Self::of_packets(packet.name, wire, [(None, packet)])
    }

    /// The schema of these packets, each with its sender if it has one.
    pub fn of_packets<'p>(
        protocol: &str,
        wire: Wire,
        packets: impl IntoIterator<Item = (Option<Sender>, &'p PacketSchema)>,
    ) -> Self {
        let mut resolver = Resolver::default();
        let packets = packets.into_iter().map(|(from, it)| resolver.packet(from, it, Some(wire)));
        let packets = packets.collect();
        Self::new(protocol, wire, packets, resolver.into_types())
            .expect("the resolver defines each key that it uses, once")
    }

    /// Reads what [`json::to_string`](crate::json::to_string) makes of a schema.
    #[cfg(feature = "json")]
    pub fn from_json(json: &str) -> Result<Self> {
        use crate::reflect::Build;

        let mut document = crate::json::Document::default();
        document.parse(json, &crate::Limits::DEFAULT)?;
        // Another version may have other keys, so it is told first.
        if let Some(version) = document.root().get("version")
            && let other = u32::build(&mut version.source())?
            && other != VERSION
        {
            let expected = format!("a schema of version {VERSION}");
            return Err(Error::new(ErrorKind::OutOfRange, expected, format!("version {other}")));
        }
        let Self { protocol, wire, packets, types, .. } =
            Self::build(&mut document.root().source())?;
        Self::new(&protocol, wire, packets, types)
    }

    /// The name of the protocol.
    pub fn protocol(&self) -> &str {
        &self.protocol
    }

    /// The wire that it describes.
    pub fn wire(&self) -> Wire {
        self.wire
    }

    /// Its packets. Where two of one sender fit a line's start, the earlier one is read.
    pub fn packets(&self) -> &[PacketDef] {
        &self.packets
    }

    /// Its named types, in the order of their keys.
    pub fn types(&self) -> &[TypeDef] {
        &self.types
    }

    /// The type that a [`Type::Named`] refers to.
    pub fn get(&self, key: &str) -> Option<&TypeDef> {
        let position = self.types.binary_search_by(|named| named.key.as_str().cmp(key)).ok()?;
        Some(&self.types[position])
    }
}
