//! Layouts as a Markdown reference.

use super::Reference;
use super::layout::Layout;
use crate::show::{Escaped, put};

pub(super) fn write(reference: &Reference, out: &mut Vec<u8>) {
    put!(out, "# Packets of {}\n", reference.protocol);
    for layouts in reference.packets.chunk_by(|a, b| a.from == b.from) {
        if let Some(from) = layouts[0].from {
            put!(out, "\n## From the {from}\n");
        }
        layouts.iter().for_each(|layout| write_layout(layout, out));
    }
}

fn write_layout(Layout { header, examples, body, .. }: &Layout, out: &mut Vec<u8>) {
    put!(out, "\n### {}\n", code(header));
    for paragraph in [body.summary(), code(&body.details())] {
        if !paragraph.is_empty() {
            put!(out, "\n{paragraph}\n");
        }
    }
    let items = body.items();
    if !items.is_empty() {
        put!(out, "\n| Field | Type | On the wire | Meaning |\n|---|---|---|---|\n");
    }
    for item in items {
        let label = "&emsp;".repeat(item.depth) + &code(&item.label);
        for cell in
            [label, code(&item.part.type_name), code(&item.part.details()), item.part.summary()]
        {
            // A bar ends a cell even inside a code span.
            put!(out, "| {} ", cell.replace('|', "\\|"));
        }
        put!(out, "|\n");
    }
    // An indented block has no fence that an example could close.
    out.extend((!examples.is_empty()).then_some(b'\n'));
    for example in *examples {
        put!(out, "    {}\n", Escaped(example.as_bytes()));
    }
}

/// `text` as a code span, between more backticks than it holds.
fn code(text: &str) -> String {
    match text.matches('`').count() {
        _ if text.is_empty() => String::new(),
        0 => format!("`{text}`"),
        count => format!("{fence} {text} {fence}", fence = "`".repeat(count + 1)),
    }
}
