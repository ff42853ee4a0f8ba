//! Vectors, transforms and colours, as plain data. `R` is `f64` in a [`Double`](super::Double).
//!
//! Each converts to and from a flat array in the engine's order, which is also its JSON and
//! its bytes as a field of a packet.

use packetdef::Result;
use packetdef::binary::{BinaryFormat, Layout, ReadBinary, Reader, Trace, WriteBinary, Writer};
use packetdef::reflect::{Build, Items, Reflect, Source, ValueRef};
use packetdef::schema::{Shape, Shaped};

/// A value of all zeros. It is no `Default`, which users would take for the identity.
pub trait Zero: Copy {
    const ZERO: Self;
}

impl Zero for i32 {
    const ZERO: Self = 0;
}

impl Zero for f32 {
    const ZERO: Self = 0.0;
}

impl Zero for f64 {
    const ZERO: Self = 0.0;
}

/// A fixed run of numbers of one type.
pub(super) trait Components: Zero {
    type Number: Copy;
    type Flat: AsRef<[Self::Number]> + AsMut<[Self::Number]> + From<Self> + Into<Self>;
}

macro_rules! math {
    ($(
        $(#[$doc:meta])*
        $name:ident $(<$real:ident>)? { $($field:ident: $type:ty),* }
        as [$number:ty; $count:literal] = $($($path:ident).+),*;
    )*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub struct $name $(<$real = f32>)? {
            $(#[doc = concat!("The engine's `", stringify!($field), "`.")] pub $field: $type,)*
        }

        impl $(<$real>)? $name $(<$real>)? {
            /// The value with these parts.
            pub const fn new($($field: $type),*) -> Self {
                Self { $($field),* }
            }
        }

        impl $(<$real: Zero>)? Zero for $name $(<$real>)? {
            const ZERO: Self = Self { $($field: Zero::ZERO),* };
        }

        impl $(<$real: Zero>)? Components for $name $(<$real>)? {
            type Number = $number;
            type Flat = [$number; $count];
        }

        impl $(<$real: Zero>)? From<[$number; $count]> for $name $(<$real>)? {
            #[inline]
            fn from(numbers: [$number; $count]) -> Self {
                let mut value = Self::ZERO;
                [$(value.$($path).+),*] = numbers;
                value
            }
        }

        impl $(<$real>)? From<$name $(<$real>)?> for [$number; $count] {
            #[inline]
            fn from(value: $name $(<$real>)?) -> Self {
                [$(value.$($path).+),*]
            }
        }

        impl $(<$real: Shaped>)? Shaped for $name $(<$real>)? {
            const SHAPE: &'static Shape = <[$number; $count]>::SHAPE;
        }

        impl $(<$real: Reflect>)? Reflect for $name $(<$real>)? {
            fn value(&self) -> ValueRef<'_> {
                ValueRef::List(Items::new(self, $count))
            }

            fn part(&self, index: usize) -> ValueRef<'_> {
                [$(&self.$($path).+),*].get(index).map_or(ValueRef::Absent, |&number| number.value())
            }
        }

        impl<'a $(, $real: Zero + Build<'a>)?> Build<'a> for $name $(<$real>)? {
            fn build(source: &mut dyn Source<'a>) -> Result<Self> {
                <[$number; $count]>::build(source).map(Self::from)
            }
        }

        impl $(<$real>)? Layout for $name $(<$real>)? {}

        impl<'a $(, $real: Zero + ReadBinary<'a>)?> ReadBinary<'a> for $name $(<$real>)? {
            #[inline]
            fn read<T: Trace>(reader: &mut Reader<'a, T>, format: BinaryFormat) -> Result<Self> {
                <[$number; $count]>::read(reader, format).map(Self::from)
            }
        }

        impl $(<$real: Copy + WriteBinary>)? WriteBinary for $name $(<$real>)? {
            #[inline]
            fn size(&self, format: BinaryFormat, nesting: usize) -> usize {
                <[$number; $count]>::from(*self).size(format, nesting)
            }

            #[inline]
            fn write(&self, writer: &mut Writer<'_>, format: BinaryFormat) -> Result<()> {
                <[$number; $count]>::from(*self).write(writer, format)
            }
        }
    )*};
}

math! {
    /// A point or a direction in 2D.
    Vector2<R> { x: R, y: R } as [R; 2] = x, y;
    /// A point or a direction in 3D.
    Vector3<R> { x: R, y: R, z: R } as [R; 3] = x, y, z;
    /// Four reals.
    Vector4<R> { x: R, y: R, z: R, w: R } as [R; 4] = x, y, z, w;
    /// A point of a 2D grid.
    Vector2i { x: i32, y: i32 } as [i32; 2] = x, y;
    /// A point of a 3D grid.
    Vector3i { x: i32, y: i32, z: i32 } as [i32; 3] = x, y, z;
    /// Four integers.
    Vector4i { x: i32, y: i32, z: i32, w: i32 } as [i32; 4] = x, y, z, w;
    /// A rectangle along the axes.
    Rect2<R> { position: Vector2<R>, size: Vector2<R> }
        as [R; 4] = position.x, position.y, size.x, size.y;
    /// A rectangle on a grid.
    Rect2i { position: Vector2i, size: Vector2i }
        as [i32; 4] = position.x, position.y, size.x, size.y;
    /// A box along the axes.
    Aabb<R> { position: Vector3<R>, size: Vector3<R> }
        as [R; 6] = position.x, position.y, position.z, size.x, size.y, size.z;
    /// A plane at the distance `d` from the origin.
    Plane<R> { normal: Vector3<R>, d: R } as [R; 4] = normal.x, normal.y, normal.z, d;
    /// A rotation in 3D.
    Quaternion<R> { x: R, y: R, z: R, w: R } as [R; 4] = x, y, z, w;
    /// Two axes and an origin.
    Transform2d<R> { x: Vector2<R>, y: Vector2<R>, origin: Vector2<R> }
        as [R; 6] = x.x, x.y, y.x, y.y, origin.x, origin.y;
    /// Three axes. The fields are columns, as in GDScript, but the flat array goes by rows.
    Basis<R> { x: Vector3<R>, y: Vector3<R>, z: Vector3<R> }
        as [R; 9] = x.x, y.x, z.x, x.y, y.y, z.y, x.z, y.z, z.z;
    /// A basis and an origin.
    Transform3d<R> { basis: Basis<R>, origin: Vector3<R> } as [R; 12] =
        basis.x.x, basis.y.x, basis.z.x,
        basis.x.y, basis.y.y, basis.z.y,
        basis.x.z, basis.y.z, basis.z.z,
        origin.x, origin.y, origin.z;
    /// A 4 by 4 matrix. The fields and the flat array both go by columns.
    Projection<R> { x: Vector4<R>, y: Vector4<R>, z: Vector4<R>, w: Vector4<R> } as [R; 16] =
        x.x, x.y, x.z, x.w, y.x, y.y, y.z, y.w, z.x, z.y, z.z, z.w, w.x, w.y, w.z, w.w;
    /// Red, green, blue and opacity, which have 32 bits in every build of the engine.
    Color { r: f32, g: f32, b: f32, a: f32 } as [f32; 4] = r, g, b, a;
}

impl Basis {
    /// No rotation and no scale.
    pub const IDENTITY: Self = Self::new(
        Vector3::new(1.0, 0.0, 0.0),
        Vector3::new(0.0, 1.0, 0.0),
        Vector3::new(0.0, 0.0, 1.0),
    );
}
