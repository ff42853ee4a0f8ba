//! The compile-time check that a layout can be read back.
//!
//! It walks a type's form with the same places that the reader will use, so a record is judged
//! among the separators that really surround it.

mod attributes;

use super::form::{Form, Parts};
use super::place::{NONE, Place};
use crate::shape::{Choice, Mistake, PacketSchema, Presence, Tag, TextFormat, first_of};

/// How much of its level a value takes.
#[derive(Clone, Copy)]
struct Extent {
    /// Whether it would take the parts that follow it for its own.
    open: bool,
    /// How many parts it has, if that is always the same.
    width: Option<usize>,
}

const ONE_PART: Extent = Extent { open: false, width: Some(1) };

/// The separator around a type that is checked on its own: it clashes with none.
const UNKNOWN: u8 = 0xFE;

type Checked<T = Extent> = Result<T, Mistake>;

/// `?`, which is not `const`.
macro_rules! check {
    ($checked:expr) => {
        match $checked {
            Ok(value) => value,
            Err(mistake) => return Err(mistake),
        }
    };
}

macro_rules! refuse_if {
    ($condition:expr, $message:expr) => {
        if $condition {
            return Err(Mistake::new($message));
        }
    };
}
use refuse_if;

/// Checks a packet as a line of its own.
pub const fn check_packet(form: &Form, packet: &PacketSchema) -> Mistake {
    check_line(form, packet, Place::LINE)
}

/// Checks a type with no header, for what is wrong wherever it stands.
pub const fn check_value(form: &Form) -> Mistake {
    mistake_of(walk(
        form,
        Place { separator: UNKNOWN, lead: UNKNOWN, ..Place::LINE },
        &TextFormat::PLAIN,
    ))
}

/// Whether a packet can also stand in the `#` form.
pub(super) const fn is_returnable(form: &Form, packet: &PacketSchema) -> bool {
    check_line(form, packet, Place::LINE.returned()).message.is_none()
}

const fn check_line(form: &Form, packet: &PacketSchema, place: Place) -> Mistake {
    let place = if packet.prefix { place.without_lead() } else { place };
    match form {
        Form::Record(Parts { fields: [], .. }) => Mistake::NONE,
        _ => mistake_of(walk(form, place, &TextFormat::PLAIN)),
    }
}

const fn mistake_of(checked: Checked) -> Mistake {
    match checked {
        Ok(_) => Mistake::NONE,
        Err(mistake) => mistake,
    }
}

const fn walk(form: &Form, place: Place, format: &TextFormat) -> Checked {
    match form {
        Form::Integer | Form::Named | Form::Coded => {}
        Form::F32 | Form::F64 => refuse_if!(
            place.ends_token(b'.'),
            "a float cannot stand where `.` is a separator: choose another with `separator` or `item_separator`"
        ),
        Form::Text { .. } => refuse_if!(
            matches!(format.space, Some(space) if place.space == b' ' && place.ends_token(space)),
            "the character that stands for a space is a separator here: choose another"
        ),
        Form::Returned => refuse_if!(
            place.ends_token(b'^') || !matches!(place.separator, b' ' | UNKNOWN),
            "a return packet must stand between spaces: move it out of the record"
        ),
        Form::Nullable(inner) => return walk_nullable(inner, place, format),
        Form::Wrapped(own, inner) => {
            check!(attributes::check(inner, own));
            return walk(inner, place, own);
        }
        Form::List { item, fixed } => return walk_list(item, *fixed, place, format),
        Form::Record(parts) => {
            refuse_if!(
                parts.fields.is_empty(),
                "a record with no fields leaves no trace on the wire: remove it"
            );
            let level = check!(enter(place, first_of(format.separator, parts.record.separator)));
            return leave(place, level, walk_fields(parts, level));
        }
        Form::Choice(choice, variants) => {
            let level = check!(enter(place, first_of(format.separator, choice.separator)));
            return leave(place, level, walk_choice(choice, variants, level));
        }
    }
    Ok(Extent { open: place.takes_rest(), ..ONE_PART })
}

const TAKEN: &str = "this separator already ends an enclosing record or list: choose another";

const fn is_taken(place: Place, separator: u8) -> bool {
    place.outer.has(place.spelled(separator)) || (separator == b'^' && place.space == b'^')
}

const fn enter(place: Place, separator: Option<u8>) -> Checked<Place> {
    refuse_if!(matches!(separator, Some(separator) if is_taken(place, separator)), TAKEN);
    Ok(place.enter(separator))
}

/// A value with a level of its own is one part of the enclosing level, whatever it holds.
const fn leave(place: Place, level: Place, inside: Checked) -> Checked {
    if inside.is_ok() && place.opened(level) { Ok(ONE_PART) } else { inside }
}

/// Whether a value here comes first in its level, where its absence could not be told.
const fn opens_level(place: Place) -> bool {
    place.lead != place.separator && place.lead != NONE
}

const fn holds_separator(word: &str, place: Place) -> bool {
    let mut index = 0;
    while index < word.len() && !place.ends_token(word.as_bytes()[index]) {
        index += 1;
    }
    index < word.len()
}

const fn walk_nullable(inner: &Form, place: Place, format: &TextFormat) -> Checked {
    if let Some(null) = format.null {
        refuse_if!(
            holds_separator(null, place),
            "the `null` token holds a separator: spell it without"
        );
        refuse_if!(
            null.is_empty() && place.separator == b' ',
            "an empty `null` cannot be seen between spaces: use `optional`, or spell it"
        );
    }
    let extent = check!(walk(inner, place, format));
    Ok(Extent { width: same_width(extent.width, Some(1)), ..extent })
}

const fn same_width(a: Option<usize>, b: Option<usize>) -> Option<usize> {
    match (a, b) {
        (Some(a), Some(b)) if a == b => Some(a),
        _ => None,
    }
}

const fn walk_list(
    item: &Form,
    fixed: Option<usize>,
    place: Place,
    format: &TextFormat,
) -> Checked {
    refuse_if!(matches!(fixed, Some(0)), "an empty array leaves no trace on the wire: remove it");
    let joins = item.kind().default_joins();
    let level = check!(enter(place, joins.between(format)));
    let item_format = joins.item_format(format);
    let first = Place { lead: if format.counted { place.separator } else { level.lead }, ..level };
    let extent = check!(walk(item, first, &item_format));
    refuse_if!(
        extent.open,
        "each item would run into the next: join its parts with another `item_separator`, or give it a fixed length"
    );
    if let Some(end) = format.end {
        refuse_if!(
            holds_separator(end, level),
            "the sentinel holds a separator: spell it as one token"
        );
    }
    Ok(match (fixed, extent.width) {
        _ if format.counted => Extent { open: false, width: None },
        _ if place.opened(level) => ONE_PART,
        (Some(length), Some(width)) => Extent { open: false, width: Some(length * width) },
        _ => Extent { open: fixed.is_none() && format.end.is_none(), width: None },
    })
}

const fn walk_fields(parts: &Parts, mut next: Place) -> Checked {
    let mut whole = Extent { open: parts.record.ignore_extra, width: Some(0) };
    let (mut position, mut after_open) = (0, false);
    while position < parts.fields.len() {
        let (index, form) = parts.fields[position];
        let field = &parts.record.fields[index];
        let required = matches!(field.presence, Presence::Required);
        let extent = match walk_field(form, next, field.text, required, after_open) {
            Ok(extent) => extent,
            Err(mistake) => return Err(Mistake { variant: 0, field: index, ..mistake }),
        };
        after_open = extent.open;
        // What ends at the next field's `before` cannot run past it, unless that field is absent.
        whole.open |= !required || (extent.open && position + 1 == parts.fields.len());
        whole.width = match (whole.width, extent.width) {
            (Some(before), Some(width)) if required && field.text.before.is_none() => {
                Some(before + field.text.gap + width)
            }
            _ => None,
        };
        next = next.next();
        position += 1;
    }
    Ok(whole)
}

const fn walk_field(
    form: &Form,
    next: Place,
    format: &TextFormat,
    required: bool,
    after_open: bool,
) -> Checked {
    check!(attributes::check(form, format));
    match format.before {
        Some(before) => refuse_if!(
            is_taken(next, before) || next.spelled(before) == next.separator,
            "`before` must differ from the separators of this record and those around it"
        ),
        None => {
            refuse_if!(
                after_open,
                "the field before this one has no fixed end and would take this one in: make it last, or bound it with `counted`, `end` or its own `separator`"
            );
            refuse_if!(
                !required && opens_level(next),
                "the first field of a record with its own separator must be there: make the whole record `optional`"
            );
        }
    }
    walk(form, if format.gap > 0 { next.next() } else { next }.of_field(format), format)
}

const fn walk_choice(choice: &Choice, variants: &[Parts], level: Place) -> Checked {
    let (mut open, mut width, mut untagged_width) = (false, None, None);
    let mut index = 0;
    while index < variants.len() {
        let tag = choice.variants[index].tag;
        let extent = match walk_variant(&variants[index], tag, level) {
            Ok(extent) => extent,
            Err(mistake) => return Err(Mistake { variant: index, ..mistake }),
        };
        open |= extent.open;
        width = if index == 0 { extent.width } else { same_width(width, extent.width) };
        if tag.is_none() {
            // Only the end of the level tells alternatives of different lengths apart.
            open |= matches!(extent.width, Some(0))
                || matches!(untagged_width, Some(other) if same_width(other, extent.width).is_none());
            untagged_width = Some(extent.width);
        }
        index += 1;
    }
    Ok(Extent { open, width })
}

const fn walk_variant(parts: &Parts, tag: Option<Tag>, level: Place) -> Checked {
    match tag {
        None => {
            refuse_if!(
                parts.fields.is_empty() && opens_level(level),
                "a variant with no tag and no fields leaves no trace here: give it a `tag`"
            );
            return walk_fields(parts, level);
        }
        Some(Tag::Word(word)) => {
            refuse_if!(holds_separator(word, level), "the tag holds a separator: spell it without")
        }
        Some(Tag::Number(_)) => {}
    }
    let fields = check!(walk_fields(parts, level.next()));
    Ok(Extent {
        width: if let Some(width) = fields.width { Some(width + 1) } else { None },
        ..fields
    })
}
