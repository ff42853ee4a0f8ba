//! Looking inside any packet, and building one, without knowing its type.
//!
//! JSON, the command's tools and the property tests are each written once on top of this.

mod build;
mod containers;
mod enumerated;
mod owned;
mod scalars;
mod value;

pub use build::{Build, BuildMember, Source};
pub use enumerated::Enumerated;
pub use owned::OwnedValue;
pub use packetdef_derive::Reflect;
pub use value::{Encoded, Fields, Items, Reflect, ValueRef};

pub(crate) use containers::{Sequence, each_sequence, try_array};
pub(crate) use enumerated::writable_number;
pub(crate) use scalars::{Whole, each_integer};

/// What the derives call.
pub(crate) mod generated {
    pub use super::build::{
        Optional, build_field, build_into, build_optional, build_packet, build_surplus,
        build_value, build_wrapped,
    };
    pub use super::enumerated::{build_enum, enum_value};
    pub use super::scalars::Whole;
    pub use super::value::{optional_value, record_value, surplus_value, value_of, variant_value};
}
