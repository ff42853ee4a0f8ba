//! Layouts for a terminal.

use packetdef::schema::{Schema, Wire};

use super::layout::Layout;
use crate::show::{Escaped, Palette, put};

/// Writes one line for each packet.
pub fn write_index(schema: &Schema, palette: &Palette, out: &mut Vec<u8>) {
    let layouts = Layout::all(schema);
    let Palette { header: bold, aside, .. } = palette;
    let width =
        layouts.iter().map(|layout| layout.packet.header.chars().count()).max().unwrap_or(0);
    for Layout { from, packet, body, .. } in &layouts {
        let header = &packet.header;
        put!(out, "{aside}{}{aside:#}  ", from.unwrap_or_default());
        if let Some(id) = packet.id.filter(|_| schema.wire() == Wire::Binary) {
            put!(out, "{id:>3}  ");
        }
        put!(out, "{bold}{header:width$}{bold:#}  {}", body.summary());
        end_line(out);
    }
}

/// Writes each packet with its fields and examples.
pub fn write_layouts(schema: &Schema, palette: &Palette, out: &mut Vec<u8>) {
    let Palette { header: bold, name, aside, .. } = palette;
    for (index, Layout { from, packet, body, .. }) in Layout::all(schema).iter().enumerate() {
        let header = &packet.header;
        out.extend((index > 0).then_some(b'\n'));
        put!(out, "{bold}{header}{bold:#}");
        if let Some(from) = from {
            put!(out, " from the {from}");
        }
        write_notes(&body.summary(), &body.details(), ": ", palette, out);
        let items = body.items();
        let labels: Vec<_> =
            items.iter().map(|item| "  ".repeat(item.depth) + &item.label).collect();
        let label_width = labels.iter().map(String::len).max().unwrap_or(0);
        let type_width = items.iter().map(|item| item.part.type_name.len()).max().unwrap_or(0);
        for (item, label) in items.iter().zip(labels) {
            put!(out, "  {name}{label:label_width$}{name:#}  {:type_width$}", item.part.type_name);
            write_notes(&item.part.summary(), &item.part.details(), "  ", palette, out);
        }
        for example in &packet.examples {
            put!(out, "  {aside}example:{aside:#} {}\n", Escaped(example.as_bytes()));
        }
    }
}

/// Ends the line with a doc comment and details, where there are any, after `lead`.
fn write_notes(summary: &str, details: &str, mut lead: &str, palette: &Palette, out: &mut Vec<u8>) {
    if !summary.is_empty() {
        put!(out, "{lead}{summary}");
        lead = " ";
    }
    if !details.is_empty() {
        put!(out, "{lead}{style}({details}){style:#}", style = palette.aside);
    }
    end_line(out);
}

/// Drops the padding of a last column that stayed empty.
fn end_line(out: &mut Vec<u8>) {
    out.truncate(out.trim_ascii_end().len());
    out.push(b'\n');
}
