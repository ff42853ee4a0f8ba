//! The values that a property may have.

use std::ops::RangeInclusive;

use godot::prelude::*;
use packetdef::quoted;

use crate::engine::{cannot_hold, flatten, is_null};
use crate::failure::{Failure, Result};

/// The range of a number that has none in the table, wide enough for any 32 bits. The engine does no
/// more harm with one of these than with another, but NaN and infinity upset its sorting and its trees of bounds.
const USUAL: RangeInclusive<f64> = -5e9..=5e9;

pub enum Shape {
    /// The engine only keeps it.
    Any,
    /// A value of this type, with each number in it in the range.
    Typed(VariantType, Option<RangeInclusive<f64>>),
    /// An array whose items have these shapes in turn, any number of times.
    Cycle(Vec<Shape>),
    /// A dictionary with no keys but these. The key `*` stands for any.
    Record(Vec<(&'static str, Shape)>),
    Either(Box<[Shape; 2]>),
}

impl Shape {
    /// The type that all its values have. It is `NIL` if there is none.
    pub fn kind(&self) -> VariantType {
        match self {
            Self::Typed(kind, _) => *kind,
            Self::Cycle(_) => VariantType::ARRAY,
            Self::Record(_) => VariantType::DICTIONARY,
            Self::Either(both) if both[1].is(VariantType::NIL) => both[0].kind(),
            Self::Any | Self::Either(_) => VariantType::NIL,
        }
    }

    fn is(&self, wanted: VariantType) -> bool {
        matches!(self, Self::Typed(kind, _) if *kind == wanted)
    }

    /// Whether a blend of its values, which can overshoot them all, is as harmless as they are.
    pub fn can_blend(&self) -> bool {
        match self {
            Self::Any => true,
            Self::Typed(_, range) => range.is_none(),
            Self::Either(both) => both.iter().all(Self::can_blend),
            Self::Cycle(_) | Self::Record(_) => false,
        }
    }

    #[inline]
    pub fn check(&self, value: &Variant, kind: VariantType) -> Result {
        match self {
            Self::Typed(wanted, range) if *wanted == kind || stands_for(*wanted, kind) => {
                let range = range.as_ref().unwrap_or(&USUAL);
                stray_number(value, kind, range).map_or(Ok(()), |it| Err(beyond(it, range)))
            }
            _ => self.check_parts(value, kind),
        }
    }

    fn check_parts(&self, value: &Variant, kind: VariantType) -> Result {
        let check = |shape: &Self, part: &Variant| shape.check(part, part.get_type());
        match (self, kind) {
            (Self::Any, _) => Ok(()),
            (Self::Typed(VariantType::NIL, _), _) if is_null(value) => Ok(()),
            (Self::Either(both), _) => {
                check(&both[0], value).or_else(|first| check(&both[1], value).map_err(|_| first))
            }
            (Self::Cycle(shapes), VariantType::ARRAY) => {
                let items = value.to::<AnyArray>();
                if items.len().checked_rem(shapes.len()).unwrap_or(items.len()) != 0 {
                    return Err(Failure::new(format!(
                        "its items do not come {} at a time",
                        shapes.len()
                    )));
                }
                let mut pairs = shapes.iter().cycle().zip(items.iter_shared());
                pairs.try_for_each(|(shape, item)| check(shape, &item))
            }
            (Self::Record(fields), VariantType::DICTIONARY) => {
                let mut parts = flatten(&value.to());
                while let Some((key, part)) = parts.next().zip(parts.next()) {
                    let key = key.to_string();
                    let field = fields.iter().find(|&&(name, _)| name == key || name == "*");
                    let unknown = || Failure::new(format!("it has no key {}", quoted(&key)));
                    check(&field.ok_or_else(unknown)?.1, &part)?;
                }
                Ok(())
            }
            _ => Err(cannot_hold(value)),
        }
    }
}

/// Whether the engine takes a value of one type for the same value of another.
#[inline]
fn stands_for(wanted: VariantType, kind: VariantType) -> bool {
    use VariantType as T;
    matches!(
        (wanted, kind),
        (T::INT | T::FLOAT, T::INT | T::FLOAT)
            | (T::STRING | T::STRING_NAME, T::STRING | T::STRING_NAME)
            | (T::OBJECT, T::NIL)
    )
}

/// The first number of a value that is outside the range.
#[inline]
fn stray_number(value: &Variant, kind: VariantType, range: &RangeInclusive<f64>) -> Option<f64> {
    fn among<T: Into<f64>>(
        all: impl IntoIterator<Item = T>,
        range: &RangeInclusive<f64>,
    ) -> Option<f64> {
        all.into_iter().map(Into::into).find(|number| !range.contains(number))
    }
    macro_rules! parts {
        ($type:ty, $it:ident => $numbers:expr) => {{
            let $it = value.to::<$type>();
            among($numbers, range)
        }};
    }
    let flat = |vectors: &[Vector3]| among(vectors.iter().flat_map(Vector3::to_array), range);
    let flat_2d = |vectors: &[Vector2]| among(vectors.iter().flat_map(Vector2::to_array), range);
    let colors = |all: &[Color]| among(all.iter().flat_map(|it| [it.r, it.g, it.b, it.a]), range);
    match kind {
        VariantType::BOOL => parts!(bool, it => [it]),
        VariantType::INT => parts!(i64, it => [it as f64]),
        VariantType::FLOAT => parts!(f64, it => [it]),
        VariantType::VECTOR2 => flat_2d(&[value.to()]),
        VariantType::VECTOR3 => flat(&[value.to()]),
        VariantType::VECTOR2I => parts!(Vector2i, it => it.to_array()),
        VariantType::VECTOR3I => parts!(Vector3i, it => it.to_array()),
        VariantType::VECTOR4 => parts!(Vector4, it => it.to_array()),
        VariantType::QUATERNION => parts!(Quaternion, it => [it.x, it.y, it.z, it.w]),
        VariantType::PLANE => parts!(Plane, it => [it.normal.x, it.normal.y, it.normal.z, it.d]),
        VariantType::COLOR => colors(&[value.to()]),
        VariantType::RECT2 => parts!(Rect2, it => flat_2d(&[it.position, it.size])),
        VariantType::AABB => parts!(Aabb, it => flat(&[it.position, it.size])),
        VariantType::BASIS => flat(&value.to::<Basis>().rows),
        VariantType::TRANSFORM2D => parts!(Transform2D, it => flat_2d(&[it.a, it.b, it.origin])),
        VariantType::TRANSFORM3D => {
            parts!(Transform3D, it => flat(&it.basis.rows).or_else(|| flat(&[it.origin])))
        }
        VariantType::PACKED_INT32_ARRAY => parts!(PackedInt32Array, it => it.to_vec()),
        VariantType::PACKED_FLOAT32_ARRAY => parts!(PackedFloat32Array, it => it.to_vec()),
        VariantType::PACKED_VECTOR2_ARRAY => flat_2d(value.to::<PackedVector2Array>().as_slice()),
        VariantType::PACKED_VECTOR3_ARRAY => flat(value.to::<PackedVector3Array>().as_slice()),
        VariantType::PACKED_COLOR_ARRAY => colors(value.to::<PackedColorArray>().as_slice()),
        _ => None,
    }
}

#[cold]
fn beyond(number: f64, range: &RangeInclusive<f64>) -> Failure {
    Failure::new(match number {
        _ if number > *range.end() => format!("{number} is above the limit of {}", range.end()),
        _ if number < *range.start() => format!("{number} is below the limit of {}", range.start()),
        _ => "it is not a number".to_owned(),
    })
}
