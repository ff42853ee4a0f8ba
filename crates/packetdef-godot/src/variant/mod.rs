//! Godot 4's `Variant`: the bytes of `var_to_bytes` and `bytes_to_var`, with no engine.
//!
//! ```
//! use packetdef::prelude::*;
//! use packetdef_godot::variant::{Variant, Vector3};
//!
//! let position = Variant::from([1.0, 2.0, 3.5]);
//! assert_eq!(position, Variant::Vector3(Vector3::new(1.0, 2.0, 3.5)));
//! assert_eq!(position.to_string(), "Vector3(1, 2, 3.5)");
//! assert_eq!(Variant::from_binary(&position.to_binary()?)?, position);
//! # Ok::<(), packetdef::Error>(())
//! ```

mod access;
mod containers;
mod convert;
mod display;
mod lengths;
mod math;
mod mistaken;
mod references;
mod stored;
mod types;
mod value;
mod wire;

pub use containers::{Array, Dictionary, Entry};
pub use math::{
    Aabb, Basis, Color, Plane, Projection, Quaternion, Rect2, Rect2i, Transform2d, Transform3d,
    Vector2, Vector2i, Vector3, Vector3i, Vector4, Vector4i,
};
pub use references::{NodePath, Object, Property, Signal};
pub use stored::StoredVariants;
pub use types::{ElementType, Type};
pub use value::{Double, Variant};
