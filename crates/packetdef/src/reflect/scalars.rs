//! Reflection for numbers, `bool` and text.

use std::borrow::Cow;

use compact_str::CompactString;

use super::{Build, Reflect, Source, ValueRef};
use crate::error::Result;
use crate::shape::{Integer, Shape, Shaped};

/// One of the eight integer types.
pub trait Whole: Copy + PartialEq + Into<i128> + TryFrom<i64> + TryFrom<i128> {
    /// Its name and bounds.
    const INTEGER: Integer;

    /// `number`, which is known to be within those bounds.
    fn narrow(number: i128) -> Self;
}

/// Calls a macro with the integer types, so that each wire lists them in no second place.
macro_rules! each_integer {
    ($implement:ident) => {
        $implement!(u8 u16 u32 u64 i8 i16 i32 i64);
    };
}
pub(crate) use each_integer;

macro_rules! scalar {
    ($type:ty, $shape:expr, |$this:ident| $value:expr, |$source:ident| $build:expr) => {
        impl<'s> Shaped for $type {
            const SHAPE: &'static Shape = &$shape;
        }

        impl<'s> Reflect for $type {
            #[inline]
            fn value(&self) -> ValueRef<'_> {
                let $this = self;
                $value
            }
        }

        impl<'s, 'a: 's> Build<'a> for $type {
            fn build($source: &mut dyn Source<'a>) -> Result<Self> {
                $build
            }
        }
    };
}

macro_rules! integers {
    ($($type:ident)*) => {$(
        impl Whole for $type {
            const INTEGER: Integer =
                Integer { name: stringify!($type), min: Self::MIN as i128, max: Self::MAX as i128 };

            #[inline]
            fn narrow(number: i128) -> Self {
                number as Self
            }
        }

        scalar!(
            $type,
            Shape::Integer(Self::INTEGER),
            |this| if Self::INTEGER.max > i64::MAX.into() {
                ValueRef::UInt(*this as u64)
            } else {
                ValueRef::Int(*this as i64)
            },
            |source| source.integer(&Self::INTEGER).map(Self::narrow)
        );
    )*};
}

each_integer!(integers);
scalar!(bool, Shape::Bool, |this| ValueRef::Bool(*this), |source| source.bool());
scalar!(f32, Shape::F32, |this| ValueRef::F32(*this), |source| source.f32());
scalar!(f64, Shape::F64, |this| ValueRef::F64(*this), |source| source.f64());
scalar!(String, Shape::Text, |this| ValueRef::Text(this), |source| source.text().map(Self::from));
scalar!(CompactString, Shape::Text, |this| ValueRef::Text(this), |source| source
    .text()
    .map(Self::from));
scalar!(Cow<'s, str>, Shape::Text, |this| ValueRef::Text(this), |source| source
    .text()
    .map(Self::from));
scalar!(&'s str, Shape::Text, |this| ValueRef::Text(this), |source| source.text());
scalar!(&'s [u8], Shape::Bytes, |this| ValueRef::Bytes(this), |source| source.bytes());
scalar!(Cow<'s, [u8]>, Shape::Bytes, |this| ValueRef::Bytes(this), |source| source
    .bytes()
    .map(Self::from));
