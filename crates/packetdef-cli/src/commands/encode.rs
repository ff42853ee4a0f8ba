//! `encode`: the rows of `decode --json` back to packets.

use std::borrow::Cow;

use clap::Args;
use packetdef::game::Sender;
use packetdef::json::{Document, Node};
use packetdef::log::{Chunk, Line};
use packetdef::reflect::Source;
use packetdef::{Error, ErrorKind, Result, Step, quoted};

use super::Context;
use crate::console::{Audience, Console, Page};
use crate::dialect::{Pick, Scratch};
use crate::input::Input;
use crate::pipeline::Job;
use crate::show::{Failure, Palette};

/// How much longer than its packet a row may be: two bytes of a list can become a named record.
const GROWTH: usize = 128;

#[derive(Args)]
pub(crate) struct Encode {
    #[command(flatten)]
    input: Input,
}

impl Encode {
    pub(super) fn run(self, context: &Context, console: &mut Console) -> anyhow::Result<()> {
        let palette = console.message_palette;
        let job = Encoder { context: context.clone(), sender: self.input.sender, palette };
        let longest_line = context.longest_line().saturating_mul(GROWTH);
        self.input.process(longest_line, &job, |page| console.print(page, Audience::Programs))
    }
}

#[derive(Clone)]
struct Encoder {
    context: Context,
    sender: Option<Sender>,
    palette: Palette,
}

impl Job for Encoder {
    type Output = Page;

    fn work(&mut self, file: &str, chunk: &Chunk, page: &mut Page) {
        let (mut document, mut scratch) = (Document::default(), Scratch::default());
        for line in chunk.lines().filter(|line| line.cut || !line.bytes.trim_ascii().is_empty()) {
            if let Err(error) = self.encode(&line, &mut document, &mut scratch, &mut page.data) {
                // The offset of a field that cannot be written is in the packet, not in the row.
                let span =
                    Some(error.span()).filter(|span| span.end > 0 && error.path().is_empty());
                let failure =
                    Failure { file, line: line.number, error: &error, source: line.bytes, span };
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
            (None, Some(raw), None) => push_line(raw.as_bytes(), out).map_err(within("raw")),
            (None, None, Some(digits)) => hex::decode(digits)
                .map_err(|_| malformed("pairs of hexadecimal digits", quoted(digits)))
                .and_then(|raw| push_line(&raw, out))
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
        let (pick, name) = self.pick(row)?;
        let Context { dialect, limits, .. } = &self.context;
        let mut written = Ok(());
        let built = dialect.build(pick, fields, &mut |packet| {
            written = packet.write(scratch, limits).and_then(|line| push_line(line, out));
        });
        built.map_err(within(name)).and(written)
    }

    /// Which packet `row` holds, and its name.
    fn pick(&self, row: Node<'_>) -> Result<(Pick, &'static str)> {
        let header = text(row, "header")?.ok_or_else(|| {
            Error::new(ErrorKind::Missing, r#"a "header" beside "fields""#, "none")
        })?;
        let returned = member(row, "returned").map_or(Some(false), |node| node.as_bool());
        let returned = returned
            .ok_or_else(|| malformed("true or false", "another value"))
            .map_err(within("returned"))?;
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
        let mut known = Sender::BOTH
            .into_iter()
            .filter(|&sender| given.is_none_or(|given| given == sender))
            .filter_map(|sender| Some((sender, self.context.dialect.schema(sender).find(header)?)));
        match (known.next(), known.next()) {
            (Some((sender, (position, schema))), None) => {
                Ok((Pick { sender, position, returned }, schema.name))
            }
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

/// Every packet leaves through here, so that one row makes exactly one line.
fn push_line(packet: &[u8], out: &mut Vec<u8>) -> Result<()> {
    let refuse = |found| Err(Error::new(ErrorKind::Unwritable, "one line of text", found));
    if packet.contains(&b'\n') {
        return refuse("a line feed, which would start a second packet");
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
