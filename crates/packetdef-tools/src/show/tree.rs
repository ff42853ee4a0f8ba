//! A nested value as the lines of a tree.
//!
//! A record is one line of its plain fields, and what nests hangs below it. A record of `name` and
//! `value` is `name = value`, and a list of such records needs no line of its own.

use std::fmt::{self, Display};

use packetdef::reflect::{Fields, Items, ValueRef};
use packetdef::schema::Shape;

use super::fields::write_value;
use super::spelling::Spelling;
use super::{Escaped, Palette, Printer, put};
use crate::game::BinaryValue;
use crate::row::Typed;

/// What a game adds to the way that its binary messages are drawn.
#[derive(Debug, Clone, Default)]
pub struct TreeStyle {
    spellings: Vec<Spelling>,
    title: Option<&'static str>,
    children: Option<&'static str>,
}

impl TreeStyle {
    /// Shows a `V` by its `Display`, where it is a lazy value or a whole message.
    pub fn display<V: BinaryValue + Display>(&mut self) {
        self.spellings.push(Spelling::of::<V>());
    }

    /// Lets a first field named `title` lead its record's line, and hangs the items of a list named
    /// `children` directly below their record.
    pub fn outline(&mut self, title: &'static str, children: &'static str) {
        (self.title, self.children) = (Some(title), Some(children));
    }
}

/// A value that gets a line of its own.
#[derive(Clone, Copy)]
struct Branch<'v> {
    label: Label<'v>,
    value: ValueRef<'v>,
    /// That of the field which it is, or is an item of.
    shape: &'static Shape,
}

#[derive(Clone, Copy)]
enum Label<'v> {
    None,
    Name(&'v str),
    Index(usize),
}

/// What hangs below a line.
#[derive(Clone, Copy)]
enum Below<'v> {
    One(Branch<'v>),
    /// Each item of a list, with the shape of its field.
    Items(Items<'v>, &'static Shape),
}

impl<'v> Below<'v> {
    fn branches(self) -> impl Iterator<Item = Branch<'v>> {
        let (one, items) = match self {
            Self::One(branch) => (Some(branch), None),
            Self::Items(items, shape) => (None, Some(branches(items, shape))),
        };
        one.into_iter().chain(items.into_iter().flatten())
    }
}

/// Ends the current line with `packet`, and writes the lines below it.
pub(super) fn draw(
    packet: &dyn Typed,
    shape: &'static Shape,
    palette: &Palette,
    style: &TreeStyle,
    out: &mut Printer<'_>,
) {
    let mut pen = Pen { palette, style, guide: String::new(), out };
    let whole = packet.as_any();
    if pen.spell(|spelling, show| whole.is_some_and(|whole| spelling.of_value(whole, show))) {
        pen.end_line(&[]);
    } else {
        pen.value(packet.fields(), shape);
    }
}

struct Pen<'p, 'o> {
    palette: &'p Palette,
    style: &'p TreeStyle,
    /// The strokes in front of the current line.
    guide: String,
    out: &'p mut Printer<'o>,
}

impl Pen<'_, '_> {
    /// Ends the current line with `value`, and draws what hangs below it.
    fn value(&mut self, value: ValueRef<'_>, shape: &'static Shape) {
        match value {
            ValueRef::Encoded(encoded) if self.spell_lazy(shape, encoded.bytes()) => {
                self.end_line(&[])
            }
            ValueRef::Encoded(encoded) => match encoded.decoded() {
                Ok(decoded) => self.value(decoded.value(), shape),
                Err(_) => self.value(ValueRef::Bytes(encoded.bytes()), shape),
            },
            ValueRef::Record(fields) => self.record(fields),
            ValueRef::Packet(schema, packet) => {
                self.title(schema.name);
                self.value(packet.value(), (schema.shape)());
            }
            ValueRef::List(items) if !is_plain(value) => {
                self.end_line(&[Below::Items(items, shape)])
            }
            _ => {
                self.out.push(b' ');
                write_value(&value, self.palette, self.out);
                self.end_line(&[]);
            }
        }
    }

    fn record(&mut self, fields: Fields<'_>) {
        let Palette { name: style, aside, .. } = self.palette;
        let mut members: Vec<_> =
            fields.iter().filter(|(_, value)| !matches!(value, ValueRef::Absent)).collect();
        match (fields.kind(), &members[..]) {
            (Some(kind), &[(field, inner)]) if field.name == "value" || names_itself(inner) => {
                let repeats =
                    matches!(inner, ValueRef::Record(inner) if inner.kind() == Some(kind));
                if let ValueRef::Encoded(encoded) = inner
                    && self.spell_lazy((field.shape)(), encoded.bytes())
                {
                    return self.end_line(&[]);
                }
                if !repeats {
                    self.title(kind);
                }
                return self.value(inner, (field.shape)());
            }
            (kind, &[(field, ValueRef::Text(title)), ..])
                if Some(field.name) == self.style.title && is_word(title) =>
            {
                self.title(title);
                if let Some(kind) = kind {
                    put!(self.out, " {aside}({kind}){aside:#}");
                }
                members.remove(0);
            }
            (Some(kind), _) => self.title(kind),
            (None, _) => {}
        }
        let nesting = members
            .iter()
            .filter(|(_, value)| matches!(value, ValueRef::List(_)) || !is_inline(*value))
            .count();
        let mut below = Vec::new();
        for (field, value) in members {
            let shape = (field.shape)();
            match value {
                ValueRef::List(items)
                    if holds_fields(shape)
                        && (nesting == 1
                            || Some(field.name) == self.style.children
                            || items.iter().all(|item| setting(item, 0).is_some())) =>
                {
                    below.push(Below::Items(items, shape));
                }
                _ if is_inline(value) => {
                    put!(self.out, " {style}{}{style:#}=", field.name);
                    write_value(&value, self.palette, self.out);
                }
                _ => {
                    below.push(Below::One(Branch { label: Label::Name(field.name), value, shape }))
                }
            }
        }
        self.end_line(&below);
    }

    fn title(&mut self, title: &str) {
        let style = self.palette.header;
        put!(self.out, " {style}{title}{style:#}");
    }

    fn spell_lazy(&mut self, shape: &'static Shape, bytes: &[u8]) -> bool {
        self.spell(|spelling, show| spelling.of_lazy(shape, bytes, show))
    }

    /// Adds a value to the line by the first spelling that `applies`, and tells whether one does.
    fn spell(&mut self, applies: impl Fn(&Spelling, &mut dyn FnMut(&dyn Display)) -> bool) -> bool {
        let style = self.palette.text;
        let show = &mut |text: &dyn Display| {
            put!(self.out, " {style}");
            // The printer cannot fail.
            let _ = fmt::write(&mut Escaping(self.out), format_args!("{text}"));
            put!(self.out, "{style:#}");
        };
        self.style.spellings.iter().any(|spelling| applies(spelling, show))
    }

    fn end_line(&mut self, below: &[Below<'_>]) {
        self.out.push(b'\n');
        for (fork, stem) in [("├─", "│  "), ("└─", "   ")] {
            if self.guide.ends_with(fork) {
                self.guide.replace_range(self.guide.len() - fork.len().., stem);
            }
        }
        let (stems, style) = (self.guide.len(), self.palette.name);
        let mut below = below.iter().flat_map(|it| it.branches()).peekable();
        while let Some(Branch { label, value, shape }) = below.next() {
            self.guide.truncate(stems);
            self.guide.push_str(if below.peek().is_some() { "├─" } else { "└─" });
            let aside = self.palette.aside;
            put!(self.out, "    {aside}{}{aside:#}", self.guide);
            match label {
                Label::None => {}
                Label::Name(name) if is_word(name) => put!(self.out, " {style}{name}{style:#} ="),
                Label::Name(name) => put!(self.out, " {style}{name:?}{style:#} ="),
                Label::Index(index) => put!(self.out, " {style}[{index}]{style:#} ="),
            }
            self.value(value, shape);
        }
    }
}

/// Escapes what is written through it.
struct Escaping<'e, 'o>(&'e mut Printer<'o>);

impl fmt::Write for Escaping<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        put!(self.0, "{}", Escaped(text.as_bytes()));
        Ok(())
    }
}

fn holds_fields(shape: &Shape) -> bool {
    matches!(shape.layers().last(), Some(Shape::Record(_) | Shape::Choice(_) | Shape::Protocol(_)))
}

fn branches<'v>(items: Items<'v>, shape: &'static Shape) -> impl Iterator<Item = Branch<'v>> {
    items.iter().enumerate().map(move |(index, value)| {
        let speaks = matches!(value, ValueRef::Record(_) | ValueRef::Packet(..));
        let label = if speaks { Label::None } else { Label::Index(index) };
        setting(value, index).unwrap_or(Branch { label, value, shape })
    })
}

/// The item at `index` of a list, if it is a record of a `value` and perhaps a `name`.
fn setting(item: ValueRef<'_>, index: usize) -> Option<Branch<'_>> {
    let ValueRef::Record(fields) = item else { return None };
    let (mut label, mut found) = (Label::Index(index), None);
    for (field, value) in fields.iter() {
        match (field.name, value) {
            ("name", ValueRef::Text(name)) => label = Label::Name(name),
            ("name", ValueRef::Absent | ValueRef::Null) => {}
            ("name", ValueRef::Record(name)) if name.kind().is_none() && name.iter().len() == 0 => {
            }
            ("value", _) => found = Some((value, (field.shape)())),
            _ => return None,
        }
    }
    found.filter(|_| fields.kind().is_none()).map(|(value, shape)| Branch { label, value, shape })
}

/// Whether `text` can go without quotes, as it could not pass for another part of its line.
fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_/.-".contains(c))
}

/// Whether a value says what it is, so that the name of the only field around it adds nothing.
fn names_itself(value: ValueRef<'_>) -> bool {
    matches!(value, ValueRef::Encoded(_))
        || matches!(value, ValueRef::Record(fields) if fields.kind().is_some())
}

fn is_scalar(value: ValueRef<'_>) -> bool {
    !matches!(
        value,
        ValueRef::List(_) | ValueRef::Record(_) | ValueRef::Packet(..) | ValueRef::Encoded(_)
    )
}

/// A scalar, or a list of them.
fn is_plain(value: ValueRef<'_>) -> bool {
    if let ValueRef::List(items) = value { items.iter().all(is_scalar) } else { is_scalar(value) }
}

/// Whether a field stays on the line of its record.
fn is_inline(value: ValueRef<'_>) -> bool {
    match value {
        ValueRef::Record(fields) if fields.kind().is_none() => {
            fields.iter().all(|(_, value)| is_scalar(value))
        }
        _ => is_plain(value),
    }
}
