//! What a type looks like on the text wire, as far as its neighbours need to know.
//!
//! Unlike a `Shape`, a form holds its parts directly, so that `const` code can walk it.

use crate::shape::{Choice, Kind, Record, TextFormat};

/// A type that has a text wire.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no text wire",
    note = "derive `Packet` for it with `#[packet(text)]`, or give the field a codec: `#[packet(with = ...)]`"
)]
pub trait Formed {
    const FORM: &'static Form;
}

pub enum Form {
    Integer,
    /// A `bool` or an enum.
    Named,
    F32,
    F64,
    Text {
        owned: bool,
    },
    /// One token that a codec spells.
    Coded,
    /// A packet in the `#` form, whose own definition has been checked.
    Returned,
    Nullable(&'static Form),
    List {
        item: &'static Form,
        fixed: Option<usize>,
    },
    Record(Parts),
    Choice(&'static Choice, &'static [Parts]),
    /// A newtype whose field has attributes.
    Wrapped(&'static TextFormat, &'static Form),
}

/// A record, and the index and form of each of its fields in the order of the wire.
pub struct Parts {
    pub record: &'static Record,
    pub fields: &'static [(usize, &'static Form)],
}

/// Which tokens are the same value.
#[derive(Clone, Copy)]
pub(super) enum Spelling {
    Exact,
    Integer,
    F32,
    F64,
}

impl Form {
    /// The form inside any `Option` or newtype.
    pub(super) const fn core(&self) -> &Self {
        match self {
            Self::Nullable(inner) | Self::Wrapped(_, inner) => inner.core(),
            _ => self,
        }
    }

    /// How its first token is spelled.
    pub(super) const fn spelling(&self) -> Spelling {
        match self.core() {
            Self::Integer | Self::Named | Self::Choice(..) => Spelling::Integer,
            Self::F32 => Spelling::F32,
            Self::F64 => Spelling::F64,
            Self::List { item: first, .. }
            | Self::Record(Parts { fields: [(_, first), ..], .. }) => first.spelling(),
            _ => Spelling::Exact,
        }
    }

    /// What decides its defaults.
    pub(super) const fn kind(&self) -> Kind {
        match self.core() {
            Self::Text { .. } => Kind::Text,
            Self::Record(Parts { record: Record { separator, .. }, .. })
            | Self::Choice(Choice { separator, .. }, _) => Kind::Fields { separator: *separator },
            Self::List { .. } => Kind::List,
            _ => Kind::Token,
        }
    }
}
