//! `into_owned` and `into_unnamed`, which are one walk with different leaves.

use std::borrow::Cow;

use packetdef::binary::Lazy;

use super::{
    Collection, Entity, EntityData, EntityInfo, Node, Property, PropertyName, Resource, Unnamed,
    UpdateEntity, Value,
};
use crate::Variant;

/// What becomes of the leaves of a tree that borrows for `'a`, in one that borrows for `'b`.
trait Leaves<'a, 'b, N> {
    type Name;

    fn name(name: N) -> Self::Name;
    fn text(text: Cow<'a, str>) -> Cow<'b, str>;
    fn variant(variant: Lazy<'a, Variant>) -> Lazy<'b, Variant>;
}

struct Own;

impl<'a, N: PropertyName> Leaves<'a, 'static, N> for Own {
    type Name = N::Owned;

    fn name(name: N) -> N::Owned {
        name.into_static()
    }

    fn text(text: Cow<'a, str>) -> Cow<'static, str> {
        text.into_static()
    }

    fn variant(variant: Lazy<'a, Variant>) -> Lazy<'static, Variant> {
        variant.into_owned()
    }
}

struct DropNames;

impl<'a, N> Leaves<'a, 'a, N> for DropNames {
    type Name = Unnamed;

    fn name(_: N) -> Unnamed {
        Unnamed
    }

    fn text(text: Cow<'a, str>) -> Cow<'a, str> {
        text
    }

    fn variant(variant: Lazy<'a, Variant>) -> Lazy<'a, Variant> {
        variant
    }
}

/// Gives each type its step of the walk, and the two public methods.
macro_rules! convertible {
    ($($type:ident: |$this:ident, $leaves:ident| $converted:expr;)*) => {$(
        impl<'a, N: PropertyName> $type<'a, N> {
            fn convert<'b, $leaves: Leaves<'a, 'b, N>>(self) -> $type<'b, $leaves::Name> {
                let $this = self;
                $converted
            }

            /// Copies whatever is borrowed, so that the value can outlive its message.
            pub fn into_owned(self) -> $type<'static, N::Owned> {
                self.convert::<Own>()
            }

            /// The same in the unnamed form.
            pub fn into_unnamed(self) -> $type<'a, Unnamed> {
                self.convert::<DropNames>()
            }
        }
    )*};
}

convertible! {
    EntityData: |data, L| match data {
        Self::InlineNode(node) => EntityData::InlineNode(node.convert::<L>()),
        Self::FilesystemNode { path } => EntityData::FilesystemNode { path: L::text(path) },
    };
    Node: |node, L| Node {
        class: L::text(node.class),
        properties: each(node.properties, Property::convert::<L>),
        children: each(node.children, EntityData::convert::<L>),
    };
    Resource: |resource, L| Resource {
        class: L::text(resource.class),
        properties: each(resource.properties, Property::convert::<L>),
    };
    Property: |property, L| Property {
        name: L::name(property.name),
        value: property.value.convert::<L>(),
    };
    Value: |value, L| match value {
        Self::InlineNode { node } => Value::InlineNode { node: Box::new(node.convert::<L>()) },
        Self::InlineResource(resource) => Value::InlineResource(Box::new(resource.convert::<L>())),
        Self::FilesystemResource { path } => Value::FilesystemResource { path: L::text(path) },
        Self::Variant { variant } => Value::Variant { variant: L::variant(variant) },
        Self::NodeReference { path } => Value::NodeReference { path: L::text(path) },
        Self::SharedResource { number } => Value::SharedResource { number },
        Self::Array(array) => Value::Array(Box::new(array.convert::<L>())),
        Self::Dictionary(entries) => Value::Dictionary(Box::new(entries.convert::<L>())),
    };
    Collection: |collection, L| Collection {
        empty: L::variant(collection.empty),
        items: each(collection.items, Value::convert::<L>),
    };
    Entity: |entity, L| Entity {
        id: entity.id,
        parent_scene: L::text(entity.parent_scene),
        data: entity.data.convert::<L>(),
    };
    EntityInfo: |info, L| EntityInfo { entities: each(info.entities, Entity::convert::<L>) };
    UpdateEntity: |update, L| UpdateEntity {
        id: update.id,
        properties: each(update.properties, |Property { name, value }| Property {
            name: L::text(name),
            value: value.convert::<L>(),
        }),
    };
}

fn each<T, U>(items: Vec<T>, convert: impl FnMut(T) -> U) -> Vec<U> {
    items.into_iter().map(convert).collect()
}
