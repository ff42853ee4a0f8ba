//! `encode`: the rows of `decode --json` back to packets.

use std::borrow::Cow;

use anyhow::ensure;
use clap::Args;
use packetdef::game::Sender;
use packetdef::json::{Document, Node};
use packetdef::log::{self, Breaks, Line};
use packetdef::reflect::Source;
use packetdef::{Error, ErrorKind, Result, Step, quoted};

use super::{Context, Wire};
use crate::console::{Audience, Console, Page};
use crate::dialect::{Pick, Scratch};
use crate::hex_line;
use crate::input::{Framing, Input, Portion};
use crate::pipeline::Job;
use crate::show::{Failure, Palette};

/// How much longer than its packet a row may be: two bytes of a list can become a named record.
const GROWTH: usize = 128;

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef decode --json session.plog | packetdef encode")]
pub(crate) struct Encode {
    #[command(flatten)]
    input: Input,
}

impl Encode {
    pub(super) fn run(self, context: &Context, console: &mut Console) -> anyhow::Result<()> {
        let palette = console.message_palette;
        let job = Encoder { context: context.clone(), sender: self.input.sender, palette };
        let Context { wire, limits, .. } = context;
        let longest =
            if *wire == Wire::Text { log::longest_line(limits) } else { limits.binary_message };
        let framing = Framing::Lines(longest.max(1024).saturating_mul(GROWTH), Breaks::ANY_LINE);
        if *wire != Wire::Binary {
            return self.input.process(framing, limits, &job, |batch| {
                batch.rows = 0;
                console.print(&mut batch.page, Audience::Programs)
            });
        }
        ensure!(
            !console.on_terminal,
            "a binary message is not for a terminal: redirect it to a file, or use --hex"
        );
        // The message is held back until it is known to be the only one.
        let mut only = Batch::default();
        self.input.process(framing, limits, &job, |batch| {
            ensure!(
                only.rows + batch.rows <= 1,
                "several rows would run together as bytes: use --hex for one message on each line, or encode one row at a time"
            );
            if batch.rows == 1 {
                std::mem::swap(&mut only, batch);
            }
            Ok(())
        })?;
        console.print(&mut only.page, Audience::Programs)
    }
}

/// What some rows became.
#[derive(Default)]
struct Batch {
    page: Page,
    rows: usize,
}

#[derive(Clone)]
struct Encoder {
    context: Context,
    sender: Option<Sender>,
    palette: Palette,
}

impl Job for Encoder {
    type Output = Batch;

    fn work(&mut self, file: &str, portion: Portion<'_>, Batch { page, rows }: &mut Batch) {
        let Portion::Lines(chunk) = portion else { unreachable!("JSON is read in lines") };
        let (mut document, mut scratch) = (Document::default(), Scratch::default());
        for line in chunk.lines().filter(|line| line.cut || !line.bytes.trim_ascii().is_empty()) {
            *rows += 1;
            if let Err(error) = self.encode(&line, &mut document, &mut scratch, &mut page.data) {
                // The offset of a field that cannot be written is in the packet, not in the row.
                let span =
                    Some(error.span()).filter(|span| span.end > 0 && error.path().is_empty());
                let failure = Failure {
                    file,
                    line: Some(line.number),
                    error: &error,
                    source: line.bytes,
                    span,
                    in_hex: false,
                };
                page.fail(|out| failure.write(&self.palette, out));
            }
        }
    }
}

impl Encoder {
    fn encode(
        &self,
        line: &Line<'_>,
        document: &mut Document,
        scratch: &mut Scratch,
        out: &mut Vec<u8>,
    ) -> Result<()> {
        document.parse(line.text()?, &self.context.limits)?;
        let row = document.root();
        row.check_keys(&KEYS)?;
        match (member(row, "fields"), text(row, "raw")?, text(row, "raw_hex")?) {
            (Some(fields), None, None) => self.encode_fields(row, fields, scratch, out),
            (None, Some(_), None) if self.context.wire == Wire::Binary => {
                Err(within("raw")(malformed(r#"the bytes of a message, in "raw_hex""#, "text")))
            }
            (None, Some(raw), None) => push_line(raw.as_bytes(), out).map_err(within("raw")),
            (None, None, Some(digits)) => hex_line::parse(digits, &mut Vec::new())
                .map_err(|_| malformed("pairs of hexadecimal digits", quoted(digits)))
                .and_then(|raw| self.push(raw, out))
                .map_err(within("raw_hex")),
            (None, None, None) => Err(Error::new(ErrorKind::Missing, ONE_BODY, "none of them")),
            _ => Err(Error::new(ErrorKind::Surplus, ONE_BODY, "several")),
        }
    }

    fn encode_fields(
        &self,
        row: Node<'_>,
        fields: Node<'_>,
        scratch: &mut Scratch,
        out: &mut Vec<u8>,
    ) -> Result<()> {
        let pick = self.pick(row)?;
        let Context { dialect, limits, .. } = &self.context;
        let mut written = Ok(());
        let built = dialect.build(pick, fields, &mut |packet| {
            written = packet.write(scratch, limits).and_then(|bytes| self.push(bytes, out));
        });
        built.map_err(within(pick.definition.schema.name)).and(written)
    }

    fn push(&self, packet: &[u8], out: &mut Vec<u8>) -> Result<()> {
        match self.context.wire {
            Wire::Text => push_line(packet, out),
            Wire::Hex => push_line(hex::encode(packet).as_bytes(), out),
            Wire::Binary => {
                out.extend_from_slice(packet);
                Ok(())
            }
        }
    }

    /// Which packet `row` holds.
    fn pick(&self, row: Node<'_>) -> Result<Pick> {
        let header = text(row, "header")?.ok_or_else(|| {
            Error::new(ErrorKind::Missing, r#"a "header" beside "fields""#, "none")
        })?;
        let returned = member(row, "returned").map_or(Some(false), |node| node.as_bool());
        let returned = returned
            .ok_or_else(|| malformed("true or false", "another value"))
            .map_err(within("returned"))?;
        if returned && self.context.wire != Wire::Text {
            return Err(within("returned")(malformed(
                "a text packet, as only those have the # form",
                "a binary one",
            )));
        }
        let stated = text(row, "from")?.map(|name| {
            Sender::from_name(name)
                .ok_or_else(|| malformed(A_SENDER, quoted(name)))
                .map_err(within("from"))
        });
        let given = stated.transpose()?.or(self.sender).or(returned.then_some(Sender::Client));
        if returned && given == Some(Sender::Server) {
            let error =
                malformed("a client packet, as only those have the # form", "a server packet");
            return Err(within("returned")(error));
        }
        let mut known = self.context.dialect.catalogue().find(given, header);
        match (known.next(), known.next()) {
            (Some(definition), None) => Ok(Pick { definition, returned }),
            (Some(_), Some(_)) => {
                let expected = format!("{A_SENDER}, as both send {}", quoted(header));
                Err(within("from")(Error::new(ErrorKind::Missing, expected, "neither")))
            }
            (None, _) => {
                let expected =
                    format!("the header of a {} packet", given.map_or("known", Sender::name));
                Err(within("header")(Error::new(
                    ErrorKind::UnknownPacket,
                    expected,
                    quoted(header),
                )))
            }
        }
    }
}

/// What `decode` writes. Any other key may be a misspelled one, which must not pass unnoticed.
const KEYS: [&str; 11] = [
    "line", "time", "from", "header", "fields", "guessed", "returned", "raw", "raw_hex", "error",
    "file",
];
const ONE_BODY: &str = r#"an object with one of "fields", "raw" and "raw_hex""#;
const A_SENDER: &str = r#""server" or "client""#;

/// Every line leaves through here, so that one row makes exactly one line.
fn push_line(packet: &[u8], out: &mut Vec<u8>) -> Result<()> {
    let refuse = |found| Err(Error::new(ErrorKind::Unwritable, "one line of text", found));
    if packet.contains(&b'\n') {
        return refuse("a line feed, which would start a second packet");
    }
    if packet.ends_with(b"\r") {
        return refuse("a carriage return at its end, which would be read as the line's end");
    }
    if packet.trim_ascii().is_empty() {
        return refuse("a blank");
    }
    out.extend_from_slice(packet);
    out.push(b'\n');
    Ok(())
}

/// A null counts as no member, since a table's export gives every row every column.
fn member<'d>(row: Node<'d>, key: &str) -> Option<Node<'d>> {
    row.get(key).filter(|node| !node.source().is_null())
}

fn text<'d>(row: Node<'d>, key: &'static str) -> Result<Option<&'d str>> {
    let as_text =
        |node: Node<'d>| node.as_str().ok_or_else(|| malformed("a string", "another value"));
    member(row, key).map(as_text).transpose().map_err(within(key))
}

fn malformed(expected: &'static str, found: impl Into<Cow<'static, str>>) -> Error {
    Error::new(ErrorKind::Malformed, expected, found)
}

fn within(name: &'static str) -> impl Fn(Error) -> Error {
    move |error| error.within(Step::Field(name))
}
