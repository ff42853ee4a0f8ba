//! Each token or run of bytes of a packet, labelled with its field.

use packetdef::Span;
use packetdef::game::{Outcome, Sender};
use unicode_width::UnicodeWidthStr;

use super::output::{Output, RowSink};
use super::page::Page;
use crate::game::AnyGame;
use crate::row::{RawKind, Row};
use crate::show::{Escaped, Hex, Palette, Printer, Reporter, put, write_label};

/// The bytes on one line of a dump.
const DUMP_WIDTH: usize = 8;
/// One long text must not push every label far to the right.
const WIDEST_COLUMN: usize = 24;

/// For each row, a line for each of its tokens or runs of bytes.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Explain {
    /// The styles of the lines.
    pub palette: Palette,
    /// What writes the failures.
    pub reporter: Reporter,
}

impl RowSink for Explain {
    type Part = Page;

    fn add(&mut self, row: Row<'_>, output: &mut Output<'_, Page>) {
        let game = &output.input.game;
        output.print(row, &self.reporter, |out| explain(game, row, &self.palette, out));
    }
}

fn explain(game: &AnyGame, row: Row<'_>, palette: &Palette, out: &mut Printer<'_>) {
    let (Palette { header, aside, warning, .. }, origin) = (palette, row.origin);
    let Some(schema) = origin.schema else {
        let key = match (row.outcome, row.kind, origin.raw) {
            _ if row.is_hidden_handshake() => return put!(out, "a line of a handshake, hidden\n"),
            (Outcome::Failed(_), ..) => return put!(out, "{warning}unreadable{warning:#}\n"),
            (_, RawKind::Bytes, [id, ..]) => format!("id {id}"),
            _ => format!("header {}", Escaped(row.header().map_or(origin.raw, str::as_bytes))),
        };
        let whose = origin.sender.map_or(game.name(), Sender::name);
        return put!(out, "{warning}unknown{warning:#}: no {whose} packet has the {key}\n");
    };
    put!(out, "{header}{}{header:#}", schema.name);
    if let Some(sender) = origin.sender {
        put!(out, " from the {sender}{}", if origin.guessed { " (guessed)" } else { "" });
    }
    match schema.doc.lines().next() {
        Some(summary) => put!(out, ": {aside}{summary}{aside:#}\n"),
        None => out.push(b'\n'),
    }
    if row.kind == RawKind::Bytes {
        return game
            .label(row, &mut |span| write_dump(origin.raw, span, schema.name, palette, out));
    }
    let mut spans = Vec::new();
    game.label(row, &mut |span| spans.push(span.clone()));
    write_tokens(origin.raw, &spans, schema.name, palette, out);
}

/// A run starts a line, which has its offset, its bytes, those of them that are ASCII, and its label.
fn write_dump(raw: &[u8], span: &Span, packet: &str, palette: &Palette, out: &mut Printer<'_>) {
    let Palette { aside, text, .. } = palette;
    let digits = (raw.len().max(1).ilog10() as usize + 1).max(5);
    for (index, bytes) in raw[span.range.clone()].chunks(DUMP_WIDTH).enumerate() {
        let (offset, missing) = (span.range.start + index * DUMP_WIDTH, DUMP_WIDTH - bytes.len());
        put!(out, "{aside}{offset:>digits$}{aside:#}  {}", Hex::all(bytes));
        out.extend(std::iter::repeat_n(b' ', 3 * missing + 2));
        put!(out, "{text}");
        out.extend(bytes.iter().map(|&byte| if matches!(byte, b' '..=b'~') { byte } else { b'.' }));
        put!(out, "{text:#}");
        if index == 0 {
            out.extend(std::iter::repeat_n(b' ', missing + 1));
            write_label(span, packet, palette, out);
        }
        out.push(b'\n');
    }
}

fn write_tokens(raw: &[u8], spans: &[Span], packet: &str, palette: &Palette, out: &mut Vec<u8>) {
    let aside = palette.aside;
    let tokens: Vec<_> =
        spans.iter().map(|span| Escaped(&raw[span.range.clone()]).to_string()).collect();
    let width = tokens.iter().map(|token| token.width()).max().unwrap_or(0).min(WIDEST_COLUMN);
    for (span, token) in spans.iter().zip(&tokens) {
        let padding = " ".repeat(width.saturating_sub(token.width()));
        put!(out, "{aside}{:>5}{aside:#}  {token}{padding} ", span.range.start);
        write_label(span, packet, palette, out);
        out.push(b'\n');
    }
}
