//! Arrays and dictionaries, typed or not.

use packetdef::reflect::Reflect;

use super::{ElementType, Variant};

/// An `Array`. One whose items are not of its type is neither read nor written.
#[derive(Reflect, Debug, Clone, Default, PartialEq, Eq)]
pub struct Array {
    /// The items in order.
    pub items: Vec<Variant>,
    /// Their type, if the array is typed.
    #[packet(optional)]
    pub item_type: Option<Box<ElementType>>,
}

impl Array {
    /// The same items as an `Array[item_type]`.
    #[must_use]
    pub fn typed(self, item_type: ElementType) -> Self {
        Self { item_type: Some(Box::new(item_type)), ..self }
    }
}

impl<V: Into<Variant>> FromIterator<V> for Array {
    fn from_iter<I: IntoIterator<Item = V>>(items: I) -> Self {
        Self { items: items.into_iter().map(V::into).collect(), item_type: None }
    }
}

/// A `Dictionary`. One whose keys or values are not of its types is neither read nor written.
#[derive(Reflect, Debug, Clone, Default, PartialEq, Eq)]
pub struct Dictionary {
    /// The entries in the order of insertion. A key that came twice is here twice.
    pub entries: Vec<Entry>,
    /// The type of the keys, if they have one.
    #[packet(optional)]
    pub key_type: Option<Box<ElementType>>,
    /// The type of the values, if they have one.
    #[packet(optional)]
    pub value_type: Option<Box<ElementType>>,
}

/// A key of a [`Dictionary`] and its value.
#[derive(Reflect, Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// The key.
    pub key: Variant,
    /// Its value.
    pub value: Variant,
}

impl Dictionary {
    /// Searches the entries for `key`. As in the engine, a `String` and a `StringName` of the same
    /// text are one key, and the last value of a repeated key counts.
    pub fn get(&self, key: impl Into<Variant>) -> Option<&Variant> {
        let key = key.into();
        let matches = |entry: &&Entry| match key.as_str() {
            Some(text) => entry.key.as_str() == Some(text),
            None => entry.key == key,
        };
        self.entries.iter().rfind(matches).map(|entry| &entry.value)
    }
}

impl<K: Into<Variant>, V: Into<Variant>> FromIterator<(K, V)> for Dictionary {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let entry = |(key, value): (K, V)| Entry { key: key.into(), value: value.into() };
        Self { entries: pairs.into_iter().map(entry).collect(), ..Self::default() }
    }
}
