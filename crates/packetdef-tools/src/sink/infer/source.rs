//! A survey as Rust source.

use std::collections::BTreeMap;

use packetdef::game::Sender;

use super::column::{Column, Table};
use super::guess::{Guess, Kind, describe, is_flag};
use super::layout::{self, Choice, Slot};
use super::names::Names;
use super::survey::{Lines, SENDERS, Survey};

const DERIVE: &str = "#[derive(packetdef::Packet, Debug, Clone, PartialEq)]";

pub(super) fn module(survey: &Survey) -> String {
    let text = "//! Packets drafted by `packetdef infer`.\n".to_owned();
    let mut module = Module { text, names: Names::new() };
    for (sender, headers) in SENDERS.into_iter().zip(&survey.headers) {
        if !headers.is_empty() {
            module.protocol(sender, headers.iter().collect());
        }
    }
    module.text
}

struct Module {
    text: String,
    names: Names,
}

struct Field {
    doc: String,
    attributes: Vec<String>,
    ty: String,
}

impl Field {
    fn optional(mut self, optional: bool) -> Self {
        if optional {
            self.attributes.push("optional".to_owned());
            self.ty = format!("Option<{}>", self.ty);
        }
        self
    }
}

fn body(fields: &[Field], indent: &str, visibility: &str) -> String {
    let mut text = String::new();
    for (Field { doc, attributes, ty }, number) in fields.iter().zip(1..) {
        text += &format!("\n{indent}    /// {doc}");
        if !attributes.is_empty() {
            text += &format!("\n{indent}    #[packet({})]", attributes.join(", "));
        }
        text += &format!("\n{indent}    {visibility}field_{number}: {ty},");
    }
    if fields.is_empty() { "{}".to_owned() } else { format!("{{{text}\n{indent}}}") }
}

fn lines_of(table: &Table) -> String {
    let lines = table.lines();
    format!("{lines} line{}", if lines == 1 { "" } else { "s" })
}

impl Module {
    fn protocol(&mut self, sender: Option<Sender>, headers: BTreeMap<&String, &Lines>) {
        let mut variants = String::new();
        for (header, lines) in headers {
            let name = self.names.claim(header);
            let is_small = self.packet(&name, header, lines);
            let ty = if is_small { name.clone() } else { format!("Box<{name}>") };
            variants += &format!("    /// See [`{name}`].\n    {name}({ty}),\n");
        }
        let (name, doc) = match sender {
            Some(Sender::Server) => ("Server", "What the server sends."),
            Some(Sender::Client) => ("Client", "What a client sends."),
            None => ("AnySender", "The packets of lines that name no sender."),
        };
        let derive = DERIVE.replace("Packet", "Protocol");
        self.text += &format!("\n/// {doc}\n{derive}\npub enum {name} {{\n{variants}}}\n");
    }

    /// Defines a packet, and tells whether it is small enough to need no box.
    fn packet(&mut self, name: &str, header: &str, lines: &Lines) -> bool {
        let whole = lines.whole();
        let doc = format!("Drafted from {}.", lines_of(&whole));
        let attribute = format!("header = {header:?}");
        let fields = match layout::choice(lines, &whole) {
            Some(choice) if choice.position == 0 => {
                self.choice(name, &doc, &attribute, &choice, &whole);
                return false;
            }
            Some(choice) => {
                let mut fields =
                    self.fields(name, layout::singles(&whole, 0..choice.position), ' ');
                let ty = self.names.claim(&format!("{name} body"));
                let doc = "An embedded packet.".to_owned();
                self.choice(&ty, &doc, "text", &choice, &whole);
                fields.push(Field { doc, attributes: Vec::new(), ty });
                fields
            }
            None => self.fields(name, layout::slots(&whole, 0, ' '), ' '),
        };
        self.record(name, &doc, &attribute, &fields);
        fields.len() <= 4 && fields.iter().all(|field| !field.ty.contains(name))
    }

    fn record(&mut self, name: &str, doc: &str, attribute: &str, fields: &[Field]) {
        let body = body(fields, "", "pub ");
        self.text +=
            &format!("\n/// {doc}\n{DERIVE}\n#[packet({attribute})]\npub struct {name} {body}\n");
    }

    fn choice(&mut self, name: &str, doc: &str, attribute: &str, choice: &Choice, whole: &Table) {
        let (mut variants, mut names) = (String::new(), Names::new());
        for (tag, table) in &choice.variants {
            let variant = names.claim(tag);
            let slots = layout::slots(table, choice.position + 1, ' ');
            let fields = self.fields(&format!("{name}{variant}"), slots, ' ');
            let tag = if tag.parse::<u8>().is_ok() { tag.clone() } else { format!("{tag:?}") };
            let (lines, body) = (lines_of(table), body(&fields, "    ", ""));
            variants += &format!(
                "    /// From {lines}.\n    #[packet(tag = {tag})]\n    {variant} {body},\n"
            );
        }
        // The tag stays a field of its own, so that the variant leaves a trace on the wire.
        let mut slots = layout::singles(whole, choice.position..choice.position + 1);
        slots.extend(layout::slots(whole, choice.position + 1, ' '));
        let other = body(&self.fields(&format!("{name}Other"), slots, ' '), "    ", "");
        self.text += &format!(
            "\n/// {doc}\n{DERIVE}\n#[packet({attribute})]\n#[allow(clippy::large_enum_variant)]\n\
             pub enum {name} {{\n{variants}    /// Any other tag, drafted from all lines.\n    \
             Other {other},\n}}\n"
        );
    }

    fn fields(&mut self, owner: &str, slots: Vec<Slot>, separator: char) -> Vec<Field> {
        // Many lines about the same few things are thin evidence for a `bool`.
        let is_varied = slots.iter().all(|slot| match slot {
            Slot::One { column, .. } => is_flag(column) || column.is_varied(),
            Slot::Prose { .. } | Slot::List { .. } => true,
        });
        let field = |(slot, number)| match slot {
            Slot::One { column, optional } if is_varied && is_flag(&column) => {
                let ty = "bool".to_owned();
                Field { doc: describe(&column), attributes: Vec::new(), ty }.optional(optional)
            }
            Slot::One { column, optional } => {
                self.value(&format!("{owner} part {number}"), &column).0.optional(optional)
            }
            Slot::Prose { column, optional } => {
                let attributes = vec!["to_end".to_owned()];
                Field { doc: describe(&column), attributes, ty: "String".to_owned() }
                    .optional(optional)
            }
            Slot::List { item, counted } => self.list(owner, item, counted, separator),
        };
        slots.into_iter().zip(1..).map(field).collect()
    }

    fn list(&mut self, owner: &str, item: Vec<Column>, counted: bool, separator: char) -> Field {
        let name = format!("{owner} item");
        let (mut field, inner) = if let [column] = &item[..] {
            self.value(&name, column)
        } else {
            let ty = self.names.claim(&name);
            let doc = format!("Items of {} fields.", item.len());
            let slots = item.into_iter().map(|column| Slot::One { column, optional: false });
            let fields = self.fields(&ty, slots.collect(), separator);
            self.record(&ty, "An item of a list.", "text", &fields);
            (Field { doc, attributes: Vec::new(), ty }, Some(separator))
        };
        field.attributes.extend(counted.then(|| "counted".to_owned()));
        field.attributes.push(format!("separator = {separator:?}"));
        field.attributes.extend(inner.map(|inner| format!("item_separator = {inner:?}")));
        Field { ty: format!("Vec<{}>", field.ty), ..field }
    }

    /// The field for one token, and the separator of its parts if it has any.
    fn value(&mut self, name: &str, column: &Column) -> (Field, Option<char>) {
        let Guess { kind, null } = Guess::of(column);
        let usual_null = if matches!(kind, Kind::Text) { "-" } else { "-1" };
        let (ty, inner) = match kind {
            Kind::Number(number) => (number.to_owned(), None),
            Kind::Text => ("String".to_owned(), None),
            Kind::Returned => ("packetdef::ReturnPacket".to_owned(), None),
            Kind::Parts(separator, parts) => {
                let name = self.names.claim(name);
                let fields = self.fields(&name, layout::slots(&parts, 0, separator), separator);
                let attribute = format!("text, separator = {separator:?}");
                self.record(&name, "The parts of one token.", &attribute, &fields);
                (name, Some(separator))
            }
        };
        let spelled =
            null.filter(|&null| null != usual_null).map(|null| format!("null = {null:?}"));
        let ty = if null.is_some() { format!("Option<{ty}>") } else { ty };
        (Field { doc: describe(column), attributes: Vec::from_iter(spelled), ty }, inner)
    }
}
