//! The one thing in which the two forms differ.

use std::borrow::Cow;

use packetdef::Result;
use packetdef::binary::{BinaryFormat, Layout, ReadBinary, Reader, Trace, WriteBinary, Writer};
use packetdef::reflect::{Build, Reflect, Source, ValueRef};
use packetdef::schema::{Shape, Shaped};

/// A property's name in the named form, which is the default.
pub type Name<'a> = Cow<'a, str>;

/// A property's name in the unnamed form: no bytes on the wire, and no key in JSON.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Unnamed;

/// [`Name`] or [`Unnamed`], for code that serves both forms.
pub trait PropertyName {
    /// The same, borrowing nothing.
    type Owned: PropertyName + 'static;

    /// The name, if this form has one.
    fn text(&self) -> Option<&str>;

    /// Copies what is borrowed.
    fn into_static(self) -> Self::Owned;
}

impl PropertyName for Name<'_> {
    type Owned = Name<'static>;

    fn text(&self) -> Option<&str> {
        Some(self)
    }

    fn into_static(self) -> Name<'static> {
        Cow::Owned(self.into_owned())
    }
}

impl PropertyName for Unnamed {
    type Owned = Self;

    fn text(&self) -> Option<&str> {
        None
    }

    fn into_static(self) -> Self {
        self
    }
}

// Derived, `Unnamed` would put `"name":{}` into every property's JSON.

impl Shaped for Unnamed {
    const SHAPE: &'static Shape = {
        /// No bytes.
        #[derive(packetdef::Packet)]
        #[packet(binary)]
        struct Unnamed;
        Unnamed::SHAPE
    };
}

impl Reflect for Unnamed {
    fn value(&self) -> ValueRef<'_> {
        ValueRef::Absent
    }
}

impl<'a> Build<'a> for Unnamed {
    const IMPLIED: Option<Self> = Some(Self);

    fn build(_: &mut dyn Source<'a>) -> Result<Self> {
        Ok(Self)
    }
}

impl Layout for Unnamed {
    const EMPTY: bool = true;
}

impl<'a> ReadBinary<'a> for Unnamed {
    #[inline]
    fn read<T: Trace>(_: &mut Reader<'a, T>, _: BinaryFormat) -> Result<Self> {
        Ok(Self)
    }
}

impl WriteBinary for Unnamed {
    #[inline]
    fn size(&self, _: BinaryFormat, _: usize) -> usize {
        0
    }

    #[inline]
    fn write(&self, _: &mut Writer<'_>, _: BinaryFormat) -> Result<()> {
        Ok(())
    }
}
