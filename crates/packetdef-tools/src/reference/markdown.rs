//! Layouts as a Markdown reference: contents, packets by sender and area, and shared types.

use std::collections::{BTreeMap, HashSet};

use packetdef::schema::Schema;

use super::layout::{Layout, Part, code};
use crate::show::{Escaped, put};

const LEGEND: &str = "`T?` may be null, `[T]` is a list and `[T; N]` has N items. An indented row \
is inside the row above it,\nand `kind = ...` is one of several layouts. Words in code under \
\"On the wire\" are attributes, with\ntheir defaults filled in; `other` marks an enum that keeps numbers \
with no name.";

/// The packets of one sender that one module defines.
struct Area<'r> {
    from: Option<&'static str>,
    title: String,
    anchor: String,
    /// Each with its anchor.
    packets: Vec<(&'r Layout<'r>, String)>,
}

/// Headers differ in case and in punctuation, which the anchors that viewers make would drop.
#[derive(Default)]
struct Anchors(HashSet<String>);

impl Anchors {
    fn add(&mut self, group: &str, name: &str) -> String {
        let mut stem = format!("{group}-");
        for character in name.chars() {
            match character {
                'a'..='z' | 'A'..='Z' | '0'..='9' | '_' => {
                    stem.push(character.to_ascii_lowercase())
                }
                _ => stem += &format!("x{:x}", u32::from(character)),
            }
        }
        let (mut anchor, mut count) = (stem.clone(), 1);
        while !self.0.insert(anchor.clone()) {
            count += 1;
            anchor = format!("{stem}-{count}");
        }
        anchor
    }
}

struct Page<'r> {
    areas: Vec<Area<'r>>,
    /// The anchor of each type that several fields hold, by its key. Those are described once.
    shared: BTreeMap<&'r str, String>,
}

/// Writes a reference of all the packets.
pub fn write_markdown(schema: &Schema, out: &mut Vec<u8>) {
    let (layouts, mut anchors) = (Layout::all(schema), Anchors::default());
    let areas = areas(&layouts, &mut anchors);
    let mut uses = BTreeMap::<_, usize>::new();
    let items = layouts.iter().flat_map(|layout| layout.body.items());
    items.filter_map(|item| item.part.key).for_each(|key| *uses.entry(key).or_default() += 1);
    let shared = uses.into_iter().filter(|&(_, count)| count > 1);
    let page =
        Page { areas, shared: shared.map(|(key, _)| (key, anchors.add("type", key))).collect() };

    put!(out, "# Packets of {}\n\nMade by `packetdef schema --markdown`.\n\n", schema.protocol());
    put!(out, "{LEGEND}\n");
    page.write_contents(out);
    for area in &page.areas {
        let from = area.from.map(|from| format!(", from the {from}")).unwrap_or_default();
        write_heading("##", &format!("{}{from}", area.title), &area.anchor, out);
        for (layout, anchor) in &area.packets {
            write_heading("###", &code(&layout.packet.header), anchor, out);
            if !layout.name.is_empty() {
                put!(out, "\n{}\n", code(&layout.rust_path()));
            }
            page.write_body(&layout.body, &layout.packet.examples, out);
        }
    }
    if !page.shared.is_empty() {
        put!(out, "\n## Shared types\n");
    }
    for named in schema.types() {
        if let Some(anchor) = page.shared.get(&*named.key) {
            write_heading("###", &named.key, anchor, out);
            page.write_body(&Part::of_type(named, schema), &[], out);
        }
    }
}

fn areas<'r>(layouts: &'r [Layout<'r>], anchors: &mut Anchors) -> Vec<Area<'r>> {
    let mut areas = Vec::new();
    for of_sender in layouts.chunk_by(|a, b| a.from == b.from) {
        let mut sorted: Vec<_> = of_sender.iter().collect();
        sorted.sort_by_key(|layout| {
            (area_of(layout), layout.packet.header.to_lowercase(), &layout.packet.header)
        });
        for packets in sorted.chunk_by(|a, b| area_of(a) == area_of(b)) {
            let (from, area) = (packets[0].from, area_of(packets[0]));
            let group = from.unwrap_or("packet");
            let mut title = area.replace('_', " ");
            if let Some(initial) = title.get_mut(..1) {
                initial.make_ascii_uppercase();
            }
            let anchor = anchors.add(&format!("area-{group}"), area);
            let packets =
                packets.iter().map(|&layout| (layout, anchors.add(group, &layout.packet.header)));
            areas.push(Area { from, title, anchor, packets: packets.collect() });
        }
    }
    areas
}

/// The module below the one named after the sender, or else the innermost.
fn area_of<'s>(layout: &Layout<'s>) -> &'s str {
    let modules = layout.module.split("::");
    let below_sender = modules.clone().skip_while(|&module| Some(module) != layout.from).nth(1);
    below_sender.or(modules.last()).filter(|area| !area.is_empty()).unwrap_or("packets")
}

impl Page<'_> {
    fn write_contents(&self, out: &mut Vec<u8>) {
        put!(out, "\n## Contents\n");
        for areas in self.areas.chunk_by(|a, b| a.from == b.from) {
            let count: usize = areas.iter().map(|area| area.packets.len()).sum();
            if let Some(from) = areas[0].from {
                put!(out, "\n**From the {from}** ({count})\n");
            }
            out.push(b'\n');
            for Area { title, anchor, packets, .. } in areas {
                let links =
                    packets.iter().map(|(layout, to)| link(&code(&layout.packet.header), to));
                put!(out, "- {}: {}\n", link(title, anchor), list(links, ", "));
            }
        }
        if !self.shared.is_empty() {
            let links = self.shared.iter().map(|(key, anchor)| link(key, anchor));
            put!(out, "\n**Shared types**\n\n{}\n", list(links, ", "));
        }
    }

    fn write_body(&self, body: &Part, examples: &[String], out: &mut Vec<u8>) {
        let items = body.items_where(&|part| self.anchor(part).is_none());
        // That a packet's fields are joined by spaces goes without saying.
        let joins = Some(body.joins.join(", ")).filter(|joins| !joins.ends_with("spaces"));
        let wire = list([code(&body.wraps), wire(body, &joins.unwrap_or_default(), &[])], ", ");
        let wire = if wire.is_empty() { wire } else { format!("On the wire: {wire}.") };
        for paragraph in [prose(&body.summary()), wire, values(body)] {
            if !paragraph.is_empty() {
                put!(out, "\n{paragraph}\n");
            }
        }
        // An indented block has no fence that an example could close.
        out.extend((!examples.is_empty()).then_some(b'\n'));
        for example in examples {
            put!(out, "    {}\n", Escaped(example.as_bytes()));
        }
        if !items.is_empty() {
            put!(out, "\n| Field | Type | On the wire | Meaning |\n|---|---|---|---|\n");
        }
        for item in items {
            let label = "&emsp;".repeat(item.depth) + &code(&item.label);
            for cell in [label].into_iter().chain(self.cells(item.part)) {
                // A bar ends a cell even inside a code span.
                put!(out, "| {} ", cell.replace('|', "\\|"));
            }
            put!(out, "|\n");
        }
    }

    fn anchor(&self, part: &Part) -> Option<&String> {
        self.shared.get(part.key?)
    }

    /// A field's type, its form on the wire, and its meaning.
    fn cells(&self, part: &Part) -> [String; 3] {
        let (name, meaning, joins) =
            (code(&part.type_name), prose(&part.summary()), part.joins.join(", "));
        match self.anchor(part) {
            Some(anchor) => [
                link(&name, anchor),
                wire(part, &joins, &["other", "repr", "recursive", "compiled"]),
                meaning,
            ],
            None => {
                let wire = list([code(&part.wraps), wire(part, &joins, &[])], ", ");
                [name, wire, list([meaning, values(part)], " ")]
            }
        }
    }
}

/// `joins`, and the attributes of `part` that neither it nor another section tells.
fn wire(part: &Part, joins: &str, told_elsewhere: &[&str]) -> String {
    let is_told = |name: &str| {
        told_elsewhere.contains(&name) || name.ends_with("separator") && !part.joins.is_empty()
    };
    let attributes = part.attributes().filter(|(name, _)| !is_told(name));
    list(attributes.map(|(_, spelled)| code(&spelled)).chain([joins.to_owned()]), ", ")
}

fn values(part: &Part) -> String {
    let values = list(part.values().map(|(number, name)| format!("{number} {}", code(name))), ", ");
    if values.is_empty() { values } else { format!("Values: {values}.") }
}

fn write_heading(level: &str, title: &str, anchor: &str, out: &mut Vec<u8>) {
    put!(out, "\n<a id=\"{anchor}\"></a>\n\n{level} {title}\n");
}

fn link(text: &str, anchor: &str) -> String {
    format!("[{text}](#{anchor})")
}

fn list(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

/// A doc comment without its links to Rust items, which would lead nowhere here.
fn prose(mut doc: &str) -> String {
    let mut plain = String::new();
    while let Some((before, link)) = doc.split_once("[`")
        && let Some((item, after)) = link.split_once("`]").filter(|(item, _)| !item.contains('`'))
    {
        plain += &format!("{before}`{item}`");
        let target = after.strip_prefix('(').and_then(|target| target.split_once(')'));
        doc = target.map_or(after, |(_, rest)| rest);
    }
    plain + doc
}
