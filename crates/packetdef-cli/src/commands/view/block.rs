//! A run of packets, spelled as `decode` spells them and kept compressed.

use std::ops::Range;

use packetdef::game::{Outcome, Sender};
use packetdef::log::Origin;
use packetdef::schema::PacketSchema;

use crate::commands::Context;
use crate::commands::decode::{Filter, write_line};
use crate::dialect::{Form, Row};
use crate::input::Portion;
use crate::pipeline::Job;
use crate::show::{Palette, Tree, put};

pub(super) struct Block {
    pub(super) file: String,
    pub(super) records: Vec<Record>,
    /// Each packet's raw bytes, and then its lines.
    packed: Box<[u8]>,
}

/// What is known of a packet without unpacking its block.
pub(super) struct Record {
    pub(super) sender: Option<Sender>,
    pub(super) schema: Option<&'static PacketSchema>,
    pub(super) form: Form,
    pub(super) fault: Option<Box<Fault>>,
    raw_end: usize,
    end: usize,
}

pub(super) struct Fault {
    pub(super) message: String,
    pub(super) span: Range<usize>,
}

impl Block {
    pub(super) fn unpack(&self) -> Unpacked<'_> {
        let bytes = lz4_flex::decompress_size_prepended(&self.packed);
        Unpacked { records: &self.records, bytes: bytes.expect("the packer compressed it") }
    }
}

pub(super) struct Unpacked<'b> {
    records: &'b [Record],
    bytes: Vec<u8>,
}

impl Unpacked<'_> {
    pub(super) fn packet(&self, row: usize) -> Packet<'_> {
        let start = self.records[..row].last().map_or(0, |previous| previous.end);
        let record = &self.records[row];
        let (raw, lines) = self.bytes[start..record.end].split_at(record.raw_end - start);
        Packet { record, raw, lines }
    }
}

pub(super) struct Packet<'b> {
    pub(super) record: &'b Record,
    pub(super) raw: &'b [u8],
    /// Escaped, and in the palette's styles.
    lines: &'b [u8],
}

impl Packet<'_> {
    /// Its row of the list, and then the lines of its tree.
    pub(super) fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.lines.split(|&byte| byte == b'\n').filter(|line| !line.is_empty())
    }

    pub(super) fn passes(&self, filter: &Filter) -> bool {
        let Record { sender, schema, form, .. } = *self.record;
        let raw = self.raw;
        let origin =
            &Origin { line: 0, time: None, sender, guessed: false, schema, raw, cut: false };
        filter.admits(Row { origin, outcome: Outcome::Unknown, form })
    }

    /// Whether `words` stand in the packet as it was sent, or as it is shown.
    pub(super) fn mentions(&self, words: &str) -> bool {
        let shown = anstream::adapter::strip_bytes(self.lines).into_vec();
        [self.raw, &shown].iter().any(|bytes| String::from_utf8_lossy(bytes).contains(words))
    }
}

#[derive(Clone)]
pub(super) struct Packer {
    pub(super) context: Context,
    pub(super) sender: Option<Sender>,
    pub(super) palette: Palette,
}

impl Job for Packer {
    type Output = Vec<Block>;

    fn work(&mut self, file: &str, portion: Portion<'_>, blocks: &mut Vec<Block>) {
        let Context { dialect, limits, spellings, .. } = &self.context;
        let tree = Tree { palette: &self.palette, spellings };
        let (mut records, mut bytes) = (Vec::new(), Vec::new());
        dialect.decode(portion, self.sender, limits, &mut |row| {
            let Origin { sender, schema, raw, .. } = *row.origin;
            bytes.extend_from_slice(raw);
            let raw_end = bytes.len();
            put!(bytes, "{}", self.palette.aside);
            write_line(row, &tree, &mut bytes);
            let fault = match row.outcome {
                Outcome::Failed(error) => {
                    Some(Box::new(Fault { message: error.to_string(), span: error.span() }))
                }
                _ => None,
            };
            let (form, end) = (row.form, bytes.len());
            records.push(Record { sender, schema, form, fault, raw_end, end });
        });
        records.shrink_to_fit();
        let packed = lz4_flex::compress_prepend_size(&bytes).as_slice().into();
        blocks.push(Block { file: file.to_owned(), records, packed });
    }
}
