//! A field's attributes for the text wire, and the defaults of those that it lacks.

use std::fmt;

use super::Integer;

/// How one field is laid out on the text wire. Most members are the attribute of the same name.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct TextFormat {
    /// Unnamed positions between the previous field and this one.
    pub gap: usize,
    /// What stands before this field in place of the record's separator.
    pub before: Option<u8>,
    /// The `before` of the next field.
    pub until: Option<u8>,
    /// Whether no further field follows after the record's separator.
    pub last: bool,
    /// Whether two spaces stand before the field.
    pub double_space: bool,
    /// Whether it takes the rest of the line or record.
    pub to_end: bool,
    /// Whether it is a packet in the `#` form.
    pub return_packet: bool,
    /// The path of its [`Codec`](crate::text::Codec).
    pub codec: Option<fn() -> &'static str>,
    /// What joins a record's fields or a list's items.
    pub separator: Option<u8>,
    /// What joins the parts of each item of a list.
    pub item_separator: Option<u8>,
    /// Whether a list's items continue the enclosing record, as surplus tokens do.
    pub inline: bool,
    /// Whether a list's length stands before it.
    pub counted: bool,
    /// The sentinel that follows a list's last item.
    pub end: Option<&'static str>,
    /// How `None` is spelled.
    pub null: Option<&'static str>,
    /// What stands for a space in text.
    pub space: Option<u8>,
    /// The least and greatest number allowed.
    pub range: Option<(i128, i128)>,
    /// The fewest and most characters of a text, or items of a list.
    pub length: Option<(usize, usize)>,
}

impl TextFormat {
    /// A field with no attributes.
    pub const PLAIN: Self = Self {
        gap: 0,
        before: None,
        until: None,
        last: false,
        double_space: false,
        to_end: false,
        return_packet: false,
        codec: None,
        separator: None,
        item_separator: None,
        inline: false,
        counted: false,
        end: None,
        null: None,
        space: None,
        range: None,
        length: None,
    };

    /// The bounds of `integer` that its `range` leaves.
    #[inline(always)]
    pub(crate) fn bounds(&self, integer: Integer) -> Integer {
        match self.range {
            Some((min, max)) => {
                Integer { min: min.max(integer.min), max: max.min(integer.max), ..integer }
            }
            None => integer,
        }
    }
}

/// As much of a type as decides its defaults. The readers and the schema both ask here.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Text,
    /// A record or a choice, and the separator that it states itself.
    Fields {
        separator: Option<u8>,
    },
    List,
    /// Any other value of one token.
    Token,
}

impl Kind {
    /// How an `Option` of it spells `None`.
    pub(crate) const fn default_null(self) -> &'static str {
        if matches!(self, Self::Text) { "-" } else { "-1" }
    }

    /// How a list of it is joined.
    pub(crate) const fn default_joins(self) -> Joins {
        match self {
            Self::Fields { separator: None } => Joins { between: None, inside: Some(b'.') },
            Self::Fields { .. } | Self::List => Joins { between: None, inside: None },
            Self::Text | Self::Token => Joins { between: Some(b'.'), inside: None },
        }
    }
}

/// The separators of a list. `None` leaves the choice to the enclosing level or to the item.
#[derive(Clone, Copy)]
pub(crate) struct Joins {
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
pub(crate) const fn first_of<T: Copy>(first: Option<T>, second: Option<T>) -> Option<T> {
    if first.is_some() { first } else { second }
}

/// A `length` attribute, which displays as `3 to 15 characters`.
pub(crate) struct Length(pub (usize, usize), pub &'static str);

impl Length {
    /// The attribute, if `count` breaks it.
    #[inline(always)]
    pub fn broken(
        format: &TextFormat,
        unit: &'static str,
        count: impl FnOnce() -> usize,
    ) -> Option<Self> {
        let (min, max) = format.length?;
        (!(min..=max).contains(&count())).then_some(Self((min, max), unit))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self((min, max), unit) if min == max => write!(f, "{min} {unit}"),
            Self((min, usize::MAX), unit) => write!(f, "at least {min} {unit}"),
            Self((min, max), unit) => write!(f, "{min} to {max} {unit}"),
        }
    }
}
