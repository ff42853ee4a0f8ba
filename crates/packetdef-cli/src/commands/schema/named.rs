//! A type that has a name, and whether two are the same one.

use packetdef::schema::{Enumeration, Shape};

use super::describe::Rules;
use super::layout::Part;
use crate::show::innermost_name;

/// A record, a choice or an enum.
#[derive(Clone, Copy)]
pub(super) struct NamedType {
    pub(super) name: &'static str,
    doc: &'static str,
    shape: &'static Shape,
    rules: Rules,
}

impl NamedType {
    pub(super) fn of(shape: &'static Shape, rules: Rules) -> Option<Self> {
        let (name, doc) = match shape {
            Shape::Record(record) => (record.name, record.doc),
            Shape::Choice(choice) => (choice.name, choice.doc),
            Shape::Enum(enumeration) => (enumeration.name, enumeration.doc),
            _ => return None,
        };
        Some(Self { name, doc, shape, rules })
    }

    /// Types of two modules may have one name.
    pub(super) fn is(&self, other: &Self) -> bool {
        let members = |enumeration: &'static Enumeration| {
            enumeration.members.iter().map(|member| (member.name, member.number))
        };
        (self.name, self.doc) == (other.name, other.doc)
            && match (self.shape, other.shape) {
                (Shape::Enum(ours), Shape::Enum(theirs)) => members(ours).eq(members(theirs)),
                (ours, theirs) => is_same(ours, theirs),
            }
    }

    /// The type by itself, apart from any field that holds it.
    pub(super) fn part(&self) -> Part {
        Part::of_type(self.shape, self.doc, self.rules)
    }
}

/// One type's shape may be at several addresses, and a generic type has one name for many shapes.
pub(super) fn is_same(a: &'static Shape, b: &'static Shape) -> bool {
    let outline = |shape: &'static Shape| {
        let (name, records) = match shape {
            Shape::Record(record) => (record.name, vec![record]),
            Shape::Choice(choice) => {
                (choice.name, choice.variants.iter().map(|variant| &variant.record).collect())
            }
            _ => return None,
        };
        let fields = records.into_iter().flat_map(|record| record.fields);
        Some((
            name,
            fields.map(|field| (field.name, innermost_name((field.shape)()))).collect::<Vec<_>>(),
        ))
    };
    std::ptr::eq(a, b) || outline(a).is_some_and(|ours| Some(ours) == outline(b))
}
