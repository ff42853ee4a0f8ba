//! A nested value as the lines of a tree.
//!
//! A record is one line of its plain fields, and what nests hangs below it. Three conventions keep
//! a scene compact: a `class` leads its line, a record of `name` and `value` is `name = value`,
//! and such records and `children` need no line for their list.

use packetdef::reflect::{Fields, Items, Value};
use packetdef::schema::Shape;

use super::fields::write_value;
use super::{Escaped, Palette, Spelling, innermost_name, put};

pub(crate) struct Tree<'a> {
    pub(crate) palette: &'a Palette,
    pub(crate) spellings: &'a [Spelling],
}

/// One line of a tree. Those that follow it at a greater depth are inside it.
pub(crate) struct Line<'a> {
    pub(crate) depth: usize,
    /// The strokes in front of it.
    pub(crate) guide: &'a str,
    /// Escaped, and in the palette's styles. That of the root is empty or starts with a space.
    pub(crate) text: &'a [u8],
}

/// A value that gets a line of its own.
#[derive(Clone, Copy)]
struct Branch<'v> {
    label: Label<'v>,
    value: Value<'v>,
    /// That of the field which it is, or is an item of.
    shape: &'static Shape,
}

#[derive(Clone, Copy)]
enum Label<'v> {
    None,
    Name(&'v str),
    Index(usize),
}

impl Tree<'_> {
    /// Gives each line of `value`, which was read from `message`, to `emit`.
    pub(crate) fn draw(
        &self,
        value: Value<'_>,
        shape: &'static Shape,
        message: &[u8],
        emit: &mut dyn FnMut(Line<'_>),
    ) {
        let mut pen = Pen { tree: self, emit, depth: 0, guide: String::new(), text: Vec::new() };
        if pen.spell(shape, message) { pen.end_line([]) } else { pen.value(value, shape) }
    }
}

struct Pen<'p> {
    tree: &'p Tree<'p>,
    emit: &'p mut dyn FnMut(Line<'_>),
    depth: usize,
    guide: String,
    /// The line so far, with a space before each part.
    text: Vec<u8>,
}

impl Pen<'_> {
    /// Ends the current line with `value`, and draws what hangs below it.
    fn value(&mut self, value: Value<'_>, shape: &'static Shape) {
        match value {
            Value::Encoded(encoded) if self.spell(shape, encoded.bytes()) => self.end_line([]),
            Value::Encoded(encoded) => match encoded.decoded() {
                Ok(decoded) => self.value(decoded.value(), shape),
                Err(_) => self.value(Value::Bytes(encoded.bytes()), shape),
            },
            Value::Record(fields) => self.record(fields),
            Value::Packet(schema, packet) => {
                self.title(schema.name);
                self.value(packet.value(), (schema.shape)());
            }
            Value::List(items) if !is_plain(value) => self.end_line(branches(items, shape)),
            _ => {
                self.text.push(b' ');
                write_value(&value, self.tree.palette, &mut self.text);
                self.end_line([]);
            }
        }
    }

    fn record(&mut self, fields: Fields<'_>) {
        let Palette { name: style, aside, .. } = self.tree.palette;
        let mut members: Vec<_> =
            fields.iter().filter(|(_, value)| !matches!(value, Value::Absent)).collect();
        match (fields.kind(), &members[..]) {
            (Some(kind), &[(field, inner)]) if field.name == "value" || names_itself(inner) => {
                let repeats = matches!(inner, Value::Record(inner) if inner.kind() == Some(kind));
                if let Value::Encoded(encoded) = inner
                    && self.spell((field.shape)(), encoded.bytes())
                {
                    return self.end_line([]);
                }
                if !repeats {
                    self.title(kind);
                }
                return self.value(inner, (field.shape)());
            }
            (kind, &[(field, Value::Text(class)), ..])
                if field.name == "class" && is_word(class) =>
            {
                self.title(class);
                if let Some(kind) = kind {
                    put!(self.text, " {aside}({kind}){aside:#}");
                }
                members.remove(0);
            }
            (Some(kind), _) => self.title(kind),
            (None, _) => {}
        }
        let nesting = members
            .iter()
            .filter(|(_, value)| matches!(value, Value::List(_)) || !is_inline(*value))
            .count();
        let mut below = Vec::new();
        for (field, value) in members {
            let shape = (field.shape)();
            match value {
                Value::List(items)
                    if innermost_name(shape).is_some()
                        && (nesting == 1
                            || field.name == "children"
                            || items.iter().all(|item| setting(item, 0).is_some())) =>
                {
                    below.extend(branches(items, shape));
                }
                _ if is_inline(value) => {
                    put!(self.text, " {style}{}{style:#}=", field.name);
                    write_value(&value, self.tree.palette, &mut self.text);
                }
                _ => below.push(Branch { label: Label::Name(field.name), value, shape }),
            }
        }
        self.end_line(below);
    }

    fn title(&mut self, title: &str) {
        let style = self.tree.palette.header;
        put!(self.text, " {style}{title}{style:#}");
    }

    /// Adds the message `bytes` to the line, if its type spells itself.
    fn spell(&mut self, shape: &'static Shape, bytes: &[u8]) -> bool {
        let spelled = self.tree.spellings.iter().find_map(|spelling| spelling.apply(shape, bytes));
        let style = self.tree.palette.text;
        spelled
            .map(|text| put!(self.text, " {style}{}{style:#}", Escaped(text.as_bytes())))
            .is_some()
    }

    fn end_line<'v>(&mut self, below: impl IntoIterator<Item = Branch<'v>>) {
        (self.emit)(Line { depth: self.depth, guide: &self.guide, text: &self.text });
        self.text.clear();
        for (fork, stem) in [("├─", "│  "), ("└─", "   ")] {
            if self.guide.ends_with(fork) {
                self.guide.replace_range(self.guide.len() - fork.len().., stem);
            }
        }
        let (stems, style) = (self.guide.len(), self.tree.palette.name);
        let mut below = below.into_iter().peekable();
        self.depth += 1;
        while let Some(Branch { label, value, shape }) = below.next() {
            self.guide.truncate(stems);
            self.guide.push_str(if below.peek().is_some() { "├─" } else { "└─" });
            match label {
                Label::None => {}
                Label::Name(name) if is_word(name) => put!(self.text, " {style}{name}{style:#} ="),
                Label::Name(name) => put!(self.text, " {style}{name:?}{style:#} ="),
                Label::Index(index) => put!(self.text, " {style}[{index}]{style:#} ="),
            }
            self.value(value, shape);
        }
        self.depth -= 1;
    }
}

fn branches<'v>(items: Items<'v>, shape: &'static Shape) -> impl Iterator<Item = Branch<'v>> {
    items.iter().enumerate().map(move |(index, value)| {
        let speaks = matches!(value, Value::Record(_) | Value::Packet(..));
        let label = if speaks { Label::None } else { Label::Index(index) };
        setting(value, index).unwrap_or(Branch { label, value, shape })
    })
}

/// The item at `index` of a list, if it is a record of a `value` and perhaps a `name`.
fn setting(item: Value<'_>, index: usize) -> Option<Branch<'_>> {
    let Value::Record(fields) = item else { return None };
    let (mut label, mut found) = (Label::Index(index), None);
    for (field, value) in fields.iter() {
        match (field.name, value) {
            ("name", Value::Text(name)) => label = Label::Name(name),
            ("name", Value::Absent | Value::Null) => {}
            ("name", Value::Record(name)) if name.kind().is_none() && name.iter().len() == 0 => {}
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
fn names_itself(value: Value<'_>) -> bool {
    matches!(value, Value::Encoded(_))
        || matches!(value, Value::Record(fields) if fields.kind().is_some())
}

fn is_scalar(value: Value<'_>) -> bool {
    !matches!(value, Value::List(_) | Value::Record(_) | Value::Packet(..) | Value::Encoded(_))
}

/// A scalar, or a list of them.
fn is_plain(value: Value<'_>) -> bool {
    if let Value::List(items) = value { items.iter().all(is_scalar) } else { is_scalar(value) }
}

/// Whether a field stays on the line of its record.
fn is_inline(value: Value<'_>) -> bool {
    match value {
        Value::Record(fields) if fields.kind().is_none() => {
            fields.iter().all(|(_, value)| is_scalar(value))
        }
        _ => is_plain(value),
    }
}
