//! Arrays and dictionaries, typed or not.

use foldhash::HashMap;
use godot::classes::Script;
use godot::global::bytes_to_var_with_objects;
use godot::prelude::*;
use packetdef::prelude::*;
use packetdef_godot::{self as pg, variant::ElementType};

use super::Build;
use crate::engine::{alike, items};
use crate::failure::{Failure, Result};

/// Empty typed containers, by their bytes.
pub(super) type Prototypes = HashMap<Vec<u8>, Variant>;

/// A kind of container. A typed one has an empty container of its type.
pub(super) enum Shape {
    Array(Option<AnyArray>),
    Dictionary(Option<AnyDictionary>),
}

impl Shape {
    /// A new container of `items`, which for a dictionary are keys and values in turn.
    pub(super) fn fill(&self, mut items: impl Iterator<Item = Result<Variant>>) -> Result<Variant> {
        let (plain, typed) = match self {
            Self::Array(typed) => {
                let array = VarArray::from(&items.collect::<Result<Vec<_>>>()?[..]);
                (array.to_variant(), typed.as_ref().map(|it| it.duplicate_shallow().to_variant()))
            }
            Self::Dictionary(typed) => {
                let mut entries = VarDictionary::new();
                let mut count = 0;
                while let Some(key) = items.next() {
                    let value = items.next().ok_or_else(|| Failure::new("a key has no value"))?;
                    entries.set(&key?, &value?);
                    count += 1;
                }
                if entries.len() != count {
                    return Err(Failure::new("a dictionary has the same key twice"));
                }
                (entries.to_variant(), typed.as_ref().map(|it| it.duplicate_shallow().to_variant()))
            }
        };
        match typed {
            Some(typed) => assign(typed, &plain),
            None => Ok(plain),
        }
    }
}

/// Gives the container `typed` the elements of `plain`, unless that would drop or change one.
pub(super) fn assign(typed: Variant, plain: &Variant) -> Result<Variant> {
    typed.call("assign", std::slice::from_ref(plain));
    if typed == *plain {
        return Ok(typed);
    }
    // The engine may have widened the elements, as from `int` to `float`.
    let [kept, given] = [&typed, plain].map(|it| items(it).unwrap_or_default());
    if kept.len() == given.len() && kept.iter().zip(&given).all(|(a, b)| alike(a, b)) {
        return Ok(typed);
    }
    Err(Failure::new("an element is not of its container's type"))
}

impl Build<'_, '_> {
    pub(super) fn array_shape(&mut self, array: &pg::variant::Array) -> Result<Shape> {
        let Some(item_type) = &array.item_type else { return Ok(Shape::Array(None)) };
        let empty = pg::variant::Array::default().typed((**item_type).clone());
        self.prototype(&empty.into(), [Some(item_type), None]).map(|it| Shape::Array(Some(it)))
    }

    pub(super) fn dictionary_shape(&mut self, of: &pg::variant::Dictionary) -> Result<Shape> {
        let types = [of.key_type.as_deref(), of.value_type.as_deref()];
        if types == [None, None] {
            return Ok(Shape::Dictionary(None));
        }
        let (key_type, value_type) = (of.key_type.clone(), of.value_type.clone());
        let empty = pg::variant::Dictionary { entries: Vec::new(), key_type, value_type };
        self.prototype(&empty.into(), types).map(|it| Shape::Dictionary(Some(it)))
    }

    fn prototype<T: FromGodot>(
        &mut self,
        empty: &pg::Variant,
        types: [Option<&ElementType>; 2],
    ) -> Result<T> {
        let bytes = empty.to_binary()?;
        let prototype = match self.containers.get(&bytes) {
            Some(known) => known.try_to(),
            None => {
                for element in types.into_iter().flatten() {
                    match element {
                        ElementType::Class(name) => drop(self.catalog.class(name)?),
                        ElementType::Script(path) => drop(self.file_of::<Script>(path)?),
                        _ => {}
                    }
                }
                // It holds no object, and the only scripts that it names have just been allowed.
                let prototype = bytes_to_var_with_objects(&PackedByteArray::from(&bytes[..]));
                self.containers.entry(bytes).or_insert(prototype).try_to()
            }
        };
        prototype.map_err(|_| Failure::new("the engine has no container of this type"))
    }
}
