//! What a type looks like on the text wire, as far as its neighbours need to know.
//!
//! Unlike a `Shape`, a form holds its parts directly, so that `const` code can walk it.

use crate::schema::{Choice, Record, TextFormat};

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

    /// How an `Option` of it spells `None` by default.
    pub(super) const fn default_null(&self) -> &'static str {
        if matches!(self.core(), Self::Text { .. }) { "-" } else { "-1" }
    }

    /// How a list of it is joined by default.
    pub(super) const fn default_joins(&self) -> Joins {
        match self.core() {
            Self::Record(Parts { record: Record { separator: None, .. }, .. })
            | Self::Choice(Choice { separator: None, .. }, _) => {
                Joins { between: None, inside: Some(b'.') }
            }
            Self::Record(_) | Self::Choice(..) | Self::List { .. } => {
                Joins { between: None, inside: None }
            }
            _ => Joins { between: Some(b'.'), inside: None },
        }
    }
}

/// The separators of a list. `None` leaves the choice to the enclosing level or to the item.
#[derive(Clone, Copy)]
pub(super) struct Joins {
    between: Option<u8>,
    inside: Option<u8>,
}

impl Joins {
    /// What joins the items of a list that has `format`.
    #[inline(always)]
    pub const fn between(self, format: &TextFormat) -> Option<u8> {
        if format.inline { None } else { first_of(format.separator, self.between) }
    }

    /// The format of each item of a list that has `format`.
    #[inline(always)]
    pub const fn item_format(self, format: &TextFormat) -> TextFormat {
        TextFormat {
            separator: first_of(format.item_separator, self.inside),
            null: format.null,
            space: format.space,
            range: format.range,
            ..TextFormat::PLAIN
        }
    }
}

/// `Option::or`, which is not `const`.
#[inline(always)]
pub(super) const fn first_of<T: Copy>(first: Option<T>, second: Option<T>) -> Option<T> {
    if first.is_some() { first } else { second }
}
