//! `decode`: each packet with named fields, for people or as JSON Lines.

use anyhow::Result;
use clap::Args;
use packetdef::game::{Outcome, Sender};
use packetdef::json;
use packetdef::reflect::Value;

use super::Context;
use crate::arguments;
use crate::console::{Audience, Console, Page};
use crate::dialect::{Form, Row};
use crate::input::{Input, Portion};
use crate::pipeline::Job;
use crate::show::{Escaped, Failure, Hex, Palette, Tree, put, write_fields, write_styled};

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef decode --json --header walk,mv session.plog")]
pub(crate) struct Decode {
    #[command(flatten)]
    input: Input,
    /// Write one JSON object for each packet
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Args, Clone)]
pub(super) struct Filter {
    /// Show only packets with one of these headers
    #[arg(long = "header", value_name = "A,B", value_delimiter = ',')]
    pub(super) headers: Vec<String>,
    /// Show only the packets of this sender
    #[arg(long, value_name = "SENDER", value_parser = arguments::sender())]
    from: Option<Sender>,
}

impl Filter {
    pub(super) fn admits(&self, row: Row<'_>) -> bool {
        let origin = row.origin;
        let is_its_header = |wanted: &String| {
            let aliases = origin.schema.map_or(&[][..], |schema| schema.headers);
            row.header() == Some(wanted) || aliases.contains(&wanted.as_str())
        };
        self.from.is_none_or(|from| origin.sender == Some(from))
            && (self.headers.is_empty() || self.headers.iter().any(is_its_header))
    }
}

impl Decode {
    pub(super) fn run(self, context: &Context, console: &mut Console) -> Result<()> {
        let audience = if self.json { Audience::Programs } else { Audience::People };
        let job = Decoder {
            context: context.clone(),
            sender: self.input.sender,
            filter: self.filter,
            audience,
            names_file: self.input.has_several_files(),
            data_palette: console.data_palette,
            message_palette: console.message_palette,
        };
        self.input
            .process(context.framing(), &context.limits, &job, |page| console.print(page, audience))
    }
}

#[derive(Clone)]
struct Decoder {
    context: Context,
    sender: Option<Sender>,
    filter: Filter,
    audience: Audience,
    names_file: bool,
    data_palette: Palette,
    message_palette: Palette,
}

impl Job for Decoder {
    type Output = Page;

    fn work(&mut self, file: &str, portion: Portion<'_>, page: &mut Page) {
        let opening = self.opening(file);
        let tree = Tree { palette: &self.data_palette, spellings: &self.context.spellings };
        self.context.dialect.decode(portion, self.sender, &self.context.limits, &mut |row| {
            if !self.filter.admits(row) {
                return;
            }
            page.data.extend_from_slice(&opening);
            match self.audience {
                Audience::Programs => write_json(row, &mut page.data),
                Audience::People => write_line(row, &tree, &mut page.data),
            }
            if let Outcome::Failed(error) = row.outcome {
                let failure = Failure::of_packet(file, self.context.wire, row, error);
                page.fail(|out| failure.write(&self.message_palette, out));
            }
        });
    }
}

impl Decoder {
    /// What every row of `file` starts with, up to its line number.
    fn opening(&self, file: &str) -> Vec<u8> {
        let mut out = Vec::new();
        match (self.audience, self.names_file) {
            (Audience::Programs, false) => out.extend_from_slice(br#"{"line":"#),
            (Audience::Programs, true) => {
                out.extend_from_slice(br#"{"file":"#);
                json::write_str(file, &mut out);
                out.extend_from_slice(br#","line":"#);
            }
            (Audience::People, false) => put!(out, "{}", self.data_palette.aside),
            (Audience::People, true) => {
                put!(out, "{}{}:", self.data_palette.aside, Escaped(file.as_bytes()));
            }
        }
        out
    }
}

fn write_json(row @ Row { origin, outcome, .. }: Row<'_>, out: &mut Vec<u8>) {
    json::write(&Value::UInt(origin.line), out);
    if let Some(time) = origin.time {
        out.extend_from_slice(br#","time":"#);
        json::write_str(time, out);
    }
    match origin.sender {
        Some(Sender::Server) => out.extend_from_slice(br#","from":"server""#),
        Some(Sender::Client) => out.extend_from_slice(br#","from":"client""#),
        None => out.extend_from_slice(br#","from":null"#),
    }
    if origin.guessed {
        out.extend_from_slice(br#","guessed":true"#);
    }
    out.extend_from_slice(br#","header":"#);
    match row.header() {
        Some(header) => json::write_str(header, out),
        None => out.extend_from_slice(b"null"),
    }
    match outcome {
        Outcome::Typed(packet) => {
            if packet.returned() {
                out.extend_from_slice(br#","returned":true"#);
            }
            out.extend_from_slice(br#","fields":"#);
            json::write(&packet.fields(), out);
        }
        Outcome::Unknown => write_raw(row, out),
        Outcome::Failed(error) => {
            write_raw(row, out);
            out.extend_from_slice(br#","error":{"message":"#);
            json::write_str(
                &format!("expected {}, found {}", error.expected(), error.found()),
                out,
            );
            out.extend_from_slice(br#","path":"#);
            json::write_str(&error.path(), out);
            put!(out, r#","offset":{}}}"#, error.offset());
        }
    }
    out.extend_from_slice(b"}\n");
}

fn write_raw(Row { origin, form, .. }: Row<'_>, out: &mut Vec<u8>) {
    match (form, str::from_utf8(origin.raw)) {
        // `encode` would take the start of a packet for the whole, or a bad line for a message.
        _ if origin.cut => {}
        (Form::BadHex, Err(_)) => {}
        (Form::Text | Form::BadHex, Ok(text)) => {
            out.extend_from_slice(br#","raw":"#);
            json::write_str(text, out);
        }
        _ => put!(out, r#","raw_hex":"{}""#, hex::encode(origin.raw)),
    }
}

pub(super) fn write_line(
    row @ Row { origin, outcome, form }: Row<'_>,
    tree: &Tree<'_>,
    out: &mut Vec<u8>,
) {
    let palette = tree.palette;
    let Palette { header, aside, warning, error, .. } = palette;
    let start = out.len();
    json::write(&Value::UInt(origin.line), out);
    out.resize(out.len().max(start + 3) + 1, b' ');
    if let Some(time) = origin.time {
        put!(out, "{} ", Escaped(time.as_bytes()));
    }
    let sender = origin.sender.map_or("", Sender::name);
    put!(out, "{sender:6}{}{aside:#} ", if origin.guessed { "?" } else { "" });
    match outcome {
        Outcome::Typed(packet) => {
            let name = row.header().unwrap_or_default();
            if packet.returned() {
                put!(out, "{header}#{name}{header:#}")
            } else {
                write_styled(name, header, out)
            }
            match origin.schema.filter(|_| form == Form::Bytes) {
                Some(schema) => {
                    return tree.draw(packet.fields(), (schema.shape)(), origin.raw, &mut |line| {
                        let lead = if line.depth == 0 { "" } else { "    " };
                        put!(out, "{lead}{aside}{}{aside:#}", line.guide);
                        out.extend_from_slice(line.text);
                        out.push(b'\n');
                    });
                }
                None => write_fields(&packet.fields(), palette, out),
            }
        }
        Outcome::Failed(_) if origin.cut => put!(out, "{error}(too long){error:#}"),
        Outcome::Unknown | Outcome::Failed(_) => {
            let (style, word) = match outcome {
                Outcome::Unknown => (warning, "unknown"),
                _ => (error, "failed"),
            };
            put!(out, "{style}({word}){style:#} ");
            match form {
                Form::Bytes => put!(out, "{}", Hex::start_of(origin.raw)),
                Form::Text | Form::BadHex => put!(out, "{}", Escaped(origin.raw)),
            }
        }
    }
    out.push(b'\n');
}
