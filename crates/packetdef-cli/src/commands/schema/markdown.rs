//! Layouts as a Markdown reference: contents, packets by sender and area, and shared types.

use std::collections::HashSet;

use super::Reference;
use super::layout::{Layout, Part};
use super::shared::SharedTypes;
use crate::show::{Escaped, put};

const LEGEND: &str = "`T?` may be null, `[T]` is a list and `[T; N]` has N items. An indented row \
is inside the row above it,\nand `kind = ...` is one of several layouts. Words in code under \
\"On the wire\" are the attributes of the\ndefinition; `other` marks an enum that keeps numbers \
with no name.";
const TEXT_LEGEND: &str = "Null is `-1`, or `-` for text, unless `null` says otherwise.";

/// The packets of one sender that one module defines.
struct Area<'r> {
    from: Option<&'static str>,
    title: String,
    anchor: String,
    /// Each with its anchor.
    packets: Vec<(&'r Layout, String)>,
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
    shared: SharedTypes,
    /// Those of the shared types.
    anchors: Vec<String>,
}

pub(super) fn write(reference: &Reference, out: &mut Vec<u8>) {
    let mut anchors = Anchors::default();
    let areas = areas(&reference.packets, &mut anchors);
    let shared = SharedTypes::of(&reference.packets);
    let anchors = shared.all().iter().map(|named| anchors.add("type", named.name)).collect();
    let page = Page { areas, shared, anchors };

    put!(out, "# Packets of {}\n\nMade by `packetdef schema --markdown`.\n\n", reference.protocol);
    put!(out, "{LEGEND}\n");
    if reference.packets.iter().any(|layout| !layout.body.joins.is_empty()) {
        put!(out, "{TEXT_LEGEND}\n");
    }
    page.write_contents(out);
    for area in &page.areas {
        let from = area.from.map(|from| format!(", from the {from}")).unwrap_or_default();
        write_heading("##", &format!("{}{from}", area.title), &area.anchor, out);
        for (layout, anchor) in &area.packets {
            write_heading("###", &code(layout.header), anchor, out);
            page.write_body(&layout.body, layout.examples, out);
        }
    }
    if !page.anchors.is_empty() {
        put!(out, "\n## Shared types\n");
    }
    for (named, anchor) in page.shared.all().iter().zip(&page.anchors) {
        write_heading("###", named.name, anchor, out);
        page.write_body(&named.part(), &[], out);
    }
}

fn areas<'r>(layouts: &'r [Layout], anchors: &mut Anchors) -> Vec<Area<'r>> {
    let mut areas = Vec::new();
    for of_sender in layouts.chunk_by(|a, b| a.from == b.from) {
        let mut sorted: Vec<_> = of_sender.iter().collect();
        sorted.sort_by_key(|layout| (area_of(layout), layout.header.to_lowercase(), layout.header));
        for packets in sorted.chunk_by(|a, b| area_of(a) == area_of(b)) {
            let (from, area) = (packets[0].from, area_of(packets[0]));
            let group = from.unwrap_or("packet");
            let mut title = area.replace('_', " ");
            if let Some(initial) = title.get_mut(..1) {
                initial.make_ascii_uppercase();
            }
            let anchor = anchors.add(&format!("area-{group}"), area);
            let packets = packets.iter().map(|&layout| (layout, anchors.add(group, layout.header)));
            areas.push(Area { from, title, anchor, packets: packets.collect() });
        }
    }
    areas
}

/// The module below the one named after the sender, or else the innermost.
fn area_of(layout: &Layout) -> &'static str {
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
                let links = packets.iter().map(|(layout, to)| link(&code(layout.header), to));
                put!(out, "- {}: {}\n", link(title, anchor), list(links, ", "));
            }
        }
        if !self.anchors.is_empty() {
            let types = self.shared.all().iter().zip(&self.anchors);
            let links = types.map(|(named, anchor)| link(named.name, anchor));
            put!(out, "\n**Shared types**\n\n{}\n", list(links, ", "));
        }
    }

    fn write_body(&self, body: &Part, examples: &[&str], out: &mut Vec<u8>) {
        let items = body.items_where(&|part| self.shared.position(part).is_none());
        // That a packet's fields are joined by spaces goes without saying.
        let joins = Some(&*body.joins).filter(|joins| !joins.ends_with("spaces"));
        let wire = wire(body, joins.unwrap_or_default(), &[]);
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

    /// A field's type, its form on the wire, and its meaning.
    fn cells(&self, part: &Part) -> [String; 3] {
        let (name, meaning) = (code(&part.type_name), prose(&part.summary()));
        match self.shared.position(part) {
            Some(position) => [
                link(&name, &self.anchors[position]),
                wire(part, &part.joins, &["other", "repr", "recursive", "own_format"]),
                meaning,
            ],
            None => [name, wire(part, &part.joins, &[]), list([meaning, values(part)], " ")],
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

/// `text` as a code span, between more backticks than it holds.
pub(super) fn code(text: &str) -> String {
    match text.matches('`').count() {
        _ if text.is_empty() => String::new(),
        0 => format!("`{text}`"),
        count => format!("{fence} {text} {fence}", fence = "`".repeat(count + 1)),
    }
}
