//! Reflection for `Option`, `Box` and lists.

use smallvec::SmallVec;

use super::{Build, Items, Reflect, Source, ValueRef};
use crate::Extra;
use crate::error::{Result, Step};
use crate::shape::{Shape, Shaped, shape_of};

impl<T: Shaped> Shaped for Option<T> {
    const SHAPE: &'static Shape = {
        assert!(
            !matches!(T::SHAPE.unwrapped(), Shape::Nullable(_)),
            "`None` and `Some(None)` would look alike: mark the field `optional`, or use one `Option`"
        );
        &Shape::Nullable(shape_of::<T>)
    };
}

impl<T: Reflect> Reflect for Option<T> {
    #[inline]
    fn value(&self) -> ValueRef<'_> {
        self.as_ref().map_or(ValueRef::Null, T::value)
    }
}

impl<'a, T: Build<'a>> Build<'a> for Option<T> {
    fn build(source: &mut dyn Source<'a>) -> Result<Self> {
        (!source.is_null()).then(|| T::build(source)).transpose()
    }
}

impl<T: Shaped> Shaped for Box<T> {
    const SHAPE: &'static Shape = T::SHAPE;
}

impl<T: Reflect> Reflect for Box<T> {
    #[inline]
    fn value(&self) -> ValueRef<'_> {
        T::value(self)
    }
}

impl<'a, T: Build<'a>> Build<'a> for Box<T> {
    fn build(source: &mut dyn Source<'a>) -> Result<Self> {
        T::build(source).map(Box::new)
    }
}

/// A list that can grow.
pub(crate) trait Sequence<T>: Default {
    fn append(&mut self, item: T);
}

/// Calls a macro with each list type that can grow, as `[generics besides T] type`.
macro_rules! each_sequence {
    ($implement:ident) => {
        $implement!([] Vec<T>);
        $implement!([] $crate::Extra<T>);
        $implement!([const N: usize] smallvec::SmallVec<[T; N]>);
    };
}
pub(crate) use each_sequence;

impl<T> Sequence<T> for Vec<T> {
    #[inline]
    fn append(&mut self, item: T) {
        self.push(item);
    }
}

impl<T> Sequence<T> for Extra<T> {
    fn append(&mut self, item: T) {
        self.push(item);
    }
}

impl<T, const N: usize> Sequence<T> for SmallVec<[T; N]> {
    #[inline]
    fn append(&mut self, item: T) {
        self.push(item);
    }
}

/// Fills an array in order, and stops at the first error.
#[inline]
pub(crate) fn try_array<T, E, const N: usize>(
    mut make: impl FnMut(usize) -> Result<T, E>,
) -> Result<[T; N], E> {
    let mut items = [const { None }; N];
    for (index, item) in items.iter_mut().enumerate() {
        *item = Some(make(index)?);
    }
    Ok(items.map(|item| item.expect("the loop filled every place")))
}

fn build_item<'a, T: Build<'a>>(source: &mut dyn Source<'a>, index: usize) -> Result<T> {
    source.next_item();
    T::build(source).map_err(|error| error.within(Step::Index(index)))
}

macro_rules! list {
    ([$($generics:tt)*] $type:ty, $length:expr) => {
        impl<T: Shaped, $($generics)*> Shaped for $type {
            const SHAPE: &'static Shape = &Shape::List { item: shape_of::<T>, length: $length };
        }

        impl<T: Reflect, $($generics)*> Reflect for $type {
            #[inline]
            fn value(&self) -> ValueRef<'_> {
                ValueRef::List(Items::new(self, self.len()))
            }

            fn part(&self, index: usize) -> ValueRef<'_> {
                self.get(index).map_or(ValueRef::Absent, T::value)
            }
        }
    };
}

macro_rules! sequence {
    ([$($generics:tt)*] $type:ty) => {
        list!([$($generics)*] $type, None);

        impl<'a, T: Build<'a>, $($generics)*> Build<'a> for $type {
            fn build(source: &mut dyn Source<'a>) -> Result<Self> {
                let mut items = Self::default();
                for index in 0..source.open_list(None)? {
                    Sequence::append(&mut items, build_item(source, index)?);
                }
                source.close().map(|()| items)
            }
        }
    };
}

each_sequence!(sequence);
list!([const N: usize] [T; N], Some(N));

impl<'a, T: Build<'a>, const N: usize> Build<'a> for [T; N] {
    fn build(source: &mut dyn Source<'a>) -> Result<Self> {
        source.open_list(Some(N))?;
        let items = try_array(|index| build_item(source, index))?;
        source.close().map(|()| items)
    }
}
