//! `explain`: one packet, each token labelled with its field.

use std::ffi::OsString;

use anyhow::{Result, ensure};
use clap::Args;
use packetdef::Span;
use packetdef::game::{Outcome, Sender};
use packetdef::log::{Chunk, Chunks};
use unicode_width::UnicodeWidthStr;

use super::Context;
use crate::arguments;
use crate::console::{Audience, Console, Page};
use crate::dialect::Row;
use crate::show::{Escaped, Failure, Palette, put};

/// One long text must not push every label far to the right.
const WIDEST_COLUMN: usize = 24;

#[derive(Args)]
pub(crate) struct Explain {
    /// The packet or its whole log line, in quotes
    packet: OsString,
    /// Who sent it, if its line does not say
    #[arg(long, value_parser = arguments::sender())]
    sender: Option<Sender>,
}

impl Explain {
    pub(super) fn run(self, context: &Context, console: &mut Console) -> Result<()> {
        let mut chunks = Chunks::new(self.packet.as_encoded_bytes(), None, context.longest_line())?;
        let (mut chunk, mut page) = (Chunk::default(), Page::default());
        while chunks.fill(&mut chunk)? {
            context.dialect.decode(&chunk, self.sender, &context.limits, &mut |row| {
                explain(context, row, &console.data_palette, &mut page.data);
                if let Outcome::Failed(error) = row.outcome {
                    let failure = Failure::of_packet("<argument>", row.origin, error);
                    page.fail(|out| failure.write(&console.message_palette, out));
                }
            });
        }
        ensure!(!page.data.is_empty(), "expected a packet, found a blank or a label");
        console.print(&mut page, Audience::People)
    }
}

fn explain(
    context: &Context,
    Row { origin, outcome }: Row<'_>,
    palette: &Palette,
    out: &mut Vec<u8>,
) {
    let Palette { header, aside, warning, .. } = palette;
    let Some((sender, schema)) = origin.sender.zip(origin.schema) else {
        let name = Escaped(origin.header().map_or(origin.raw, str::as_bytes));
        let whose = origin.sender.map_or(context.name, Sender::name);
        return match outcome {
            Outcome::Failed(_) => put!(out, "{warning}unreadable{warning:#}\n"),
            _ => {
                put!(out, "{warning}unknown{warning:#}: no {whose} packet has the header {name}\n")
            }
        };
    };
    let guessed = if origin.guessed { " (guessed)" } else { "" };
    put!(out, "{header}{}{header:#} from the {sender}{guessed}", schema.name);
    match schema.doc.lines().next() {
        Some(summary) => put!(out, ": {aside}{summary}{aside:#}\n"),
        None => out.push(b'\n'),
    }
    let spans = context.dialect.label(origin.raw, sender, &context.limits);
    write_tokens(origin.raw, &spans, schema.name, palette, out);
}

fn write_tokens(raw: &[u8], spans: &[Span], packet: &str, palette: &Palette, out: &mut Vec<u8>) {
    let Palette { name, aside, .. } = palette;
    let tokens: Vec<_> =
        spans.iter().map(|span| Escaped(&raw[span.range.clone()]).to_string()).collect();
    let width = tokens.iter().map(|token| token.width()).max().unwrap_or(0).min(WIDEST_COLUMN);
    for (span, token) in spans.iter().zip(&tokens) {
        let padding = " ".repeat(width.saturating_sub(token.width()));
        put!(out, "{aside}{:>5}{aside:#}  {token}{padding} ", span.range.start);
        let field = span.path.strip_prefix(packet).unwrap_or(&span.path).trim_start_matches('.');
        if !field.is_empty() {
            put!(out, " {name}{field}{name:#}");
        }
        if let Some(note) = span.note {
            put!(out, " {aside}({note}){aside:#}");
        }
        out.push(b'\n');
    }
}
