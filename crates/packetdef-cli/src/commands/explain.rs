//! `explain`: one packet, each token or run of bytes labelled with its field.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::Args;
use packetdef::game::{Outcome, Sender};
use packetdef::log::{Chunk, Chunks};
use packetdef::{Span, quoted};
use unicode_width::UnicodeWidthStr;

use super::{Context, Wire};
use crate::arguments;
use crate::console::{Audience, Console, Page};
use crate::dialect::{Form, Row};
use crate::input::{Input, Portion, STANDARD_INPUT};
use crate::pipeline::Job;
use crate::show::{Escaped, Failure, Hex, Palette, put};

/// The bytes on one line of a dump.
const DUMP_WIDTH: usize = 8;
/// One long text must not push every label far to the right.
const WIDEST_COLUMN: usize = 24;

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef explain 'walk 40 52 0 11'")]
pub(crate) struct Explain {
    /// The packet or its whole log line, in quotes. A binary one is hexadecimal digits or a file; `-` is standard input
    #[arg(default_value = STANDARD_INPUT)]
    packet: OsString,
    /// Who sent it, if its line does not say
    #[arg(long, value_parser = arguments::sender())]
    sender: Option<Sender>,
}

impl Explain {
    pub(super) fn run(self, context: &Context, console: &mut Console) -> Result<()> {
        let mut job = Explainer {
            context: context.clone(),
            sender: self.sender,
            data_palette: console.data_palette,
            message_palette: console.message_palette,
        };
        let mut found = false;
        let mut print = |page: &mut Page| {
            found |= !page.data.is_empty();
            console.print(page, Audience::People)
        };
        if self.packet == STANDARD_INPUT
            || (context.wire != Wire::Text && names_file(&self.packet)?)
        {
            let input = Input::of_file(self.packet.into(), self.sender);
            input.process(context.framing(), &context.limits, &job, print)?;
        } else {
            let mut chunks = Chunks::new(self.packet.as_encoded_bytes(), None, usize::MAX)?
                .with_breaks(context.dialect.breaks());
            let (mut chunk, mut page) = (Chunk::default(), Page::default());
            while chunks.fill(&mut chunk)? {
                job.work("<argument>", Portion::Lines(&chunk), &mut page);
            }
            print(&mut page)?;
        }
        ensure!(found, "expected a packet, found a blank or a label");
        Ok(())
    }
}

/// Whether the argument for a binary protocol is a file, and not the message's digits.
fn names_file(argument: &OsStr) -> Result<bool> {
    let text = argument.to_string_lossy();
    let other = text.matches(|c: char| !c.is_ascii_hexdigit() && !c.is_ascii_whitespace()).next();
    match (other, Path::new(argument).exists()) {
        (None, true) => {
            bail!("{text} is both a file and hexadecimal digits: write ./{text} for the file")
        }
        (Some(other), false) => {
            bail!("{} is no file, and {} is no hexadecimal digit", quoted(&text), quoted(other))
        }
        (_, is_file) => Ok(is_file),
    }
}

#[derive(Clone)]
struct Explainer {
    context: Context,
    sender: Option<Sender>,
    data_palette: Palette,
    message_palette: Palette,
}

impl Job for Explainer {
    type Output = Page;

    fn work(&mut self, file: &str, portion: Portion<'_>, page: &mut Page) {
        let context = &self.context;
        context.dialect.decode(portion, self.sender, &context.limits, &mut |row| {
            explain(context, row, &self.data_palette, &mut page.data);
            if let Outcome::Failed(error) = row.outcome {
                let failure = Failure::of_packet(file, context.wire, row, error);
                page.fail(|out| failure.write(&self.message_palette, out));
            }
        });
    }
}

fn explain(context: &Context, row: Row<'_>, palette: &Palette, out: &mut Vec<u8>) {
    let (Palette { header, aside, warning, .. }, origin) = (palette, row.origin);
    let Some(schema) = origin.schema else {
        let key = match (row.outcome, row.form, origin.raw) {
            (Outcome::Failed(_), ..) => return put!(out, "{warning}unreadable{warning:#}\n"),
            (_, Form::Bytes, [id, ..]) => format!("id {id}"),
            _ => format!("header {}", Escaped(row.header().map_or(origin.raw, str::as_bytes))),
        };
        let whose = origin.sender.map_or(context.name, Sender::name);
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
    let spans = context.dialect.label(origin.raw, origin.sender, &context.limits);
    let write = if row.form == Form::Bytes { write_dump } else { write_tokens };
    write(origin.raw, &spans, schema.name, palette, out);
}

/// Each run starts a line, which has its offset, its bytes, those of them that are ASCII, and its label.
fn write_dump(raw: &[u8], spans: &[Span], packet: &str, palette: &Palette, out: &mut Vec<u8>) {
    let Palette { aside, text, .. } = palette;
    let digits = raw.len().to_string().len().max(5);
    for span in spans {
        for (index, bytes) in raw[span.range.clone()].chunks(DUMP_WIDTH).enumerate() {
            let (offset, missing) =
                (span.range.start + index * DUMP_WIDTH, DUMP_WIDTH - bytes.len());
            put!(out, "{aside}{offset:>digits$}{aside:#}  {}", Hex::all(bytes));
            out.resize(out.len() + 3 * missing + 2, b' ');
            put!(out, "{text}");
            out.extend(
                bytes.iter().map(|&byte| if matches!(byte, b' '..=b'~') { byte } else { b'.' }),
            );
            put!(out, "{text:#}");
            if index == 0 {
                out.resize(out.len() + missing + 1, b' ');
                write_label(span, packet, palette, out);
            }
            out.push(b'\n');
        }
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

pub(super) fn write_label(
    span: &Span,
    packet: &str,
    Palette { name, aside, .. }: &Palette,
    out: &mut Vec<u8>,
) {
    let inside = span
        .path
        .strip_prefix(packet)
        .filter(|rest| rest.is_empty() || rest.starts_with(['.', '[']));
    let field = inside.unwrap_or(&span.path).trim_start_matches('.');
    if !field.is_empty() {
        put!(out, " {name}{field}{name:#}");
    }
    if let Some(note) = span.note {
        put!(out, " {aside}({note}){aside:#}");
    }
}
