//! A run of packets, kept as their raw bytes and compressed.

use packetdef::Error;
use packetdef::game::{Outcome, Sender};
use packetdef::log::Origin;
use packetdef::schema::PacketSchema;
use packetdef_tools::sink::{Output, RowSink};
use packetdef_tools::{RawKind, Row};

pub(super) struct Block {
    pub(super) file: String,
    pub(super) records: Vec<Record>,
    /// Each packet's time, and then its raw bytes.
    packed: Box<[u8]>,
}

/// What is known of a packet without unpacking its block.
#[derive(Clone)]
pub(super) struct Record {
    pub(super) schema: Option<&'static PacketSchema>,
    pub(super) fault: Option<Error>,
    line: u64,
    sender: Option<Sender>,
    kind: RawKind,
    guessed: bool,
    cut: bool,
    handshake: bool,
    time_length: u16,
    end: usize,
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
        Packet { record, bytes: &self.bytes[start..record.end] }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Packet<'b> {
    pub(super) record: &'b Record,
    /// Its time, and then its raw bytes.
    pub(super) bytes: &'b [u8],
}

impl<'b> Packet<'b> {
    pub(super) fn origin(self) -> Origin<'b> {
        let Record { schema, line, sender, guessed, cut, handshake, time_length, .. } =
            *self.record;
        let ((time, raw), mut origin) =
            (self.bytes.split_at(time_length.into()), Origin::default());
        origin.time = str::from_utf8(time).ok().filter(|time| !time.is_empty());
        (origin.schema, origin.line, origin.sender, origin.raw) = (schema, line, sender, raw);
        (origin.guessed, origin.cut, origin.handshake) = (guessed, cut, handshake);
        origin
    }

    /// Its row, unknown unless it failed, for which it need not be read again.
    pub(super) fn untyped<'r>(self, origin: &'r Origin<'r>) -> Row<'r>
    where
        'b: 'r,
    {
        let outcome = self.record.fault.as_ref().map_or(Outcome::Unknown, Outcome::Failed);
        Row::new(origin, outcome, self.record.kind)
    }
}

/// Makes a block of each batch. Secrets are hidden later, when a packet is shown.
#[derive(Clone, Default)]
pub(super) struct Packer {
    records: Vec<Record>,
    bytes: Vec<u8>,
}

impl RowSink for Packer {
    type Part = Option<Block>;

    const FAITHFUL: bool = true;

    fn add(&mut self, Row { origin, outcome, kind, .. }: Row<'_>, _: &mut Output<'_, Self::Part>) {
        let Origin { schema, line, sender, guessed, cut, handshake, .. } = *origin;
        let time = origin.time.unwrap_or_default();
        let time = &time[..time.floor_char_boundary(u16::MAX.into())];
        self.bytes.extend_from_slice(time.as_bytes());
        self.bytes.extend_from_slice(origin.raw);
        let fault = if let Outcome::Failed(error) = outcome { Some(error.clone()) } else { None };
        let (time_length, end) = (time.len() as u16, self.bytes.len());
        self.records.push(Record {
            schema,
            fault,
            line,
            sender,
            kind,
            guessed,
            cut,
            handshake,
            time_length,
            end,
        });
    }

    fn end_batch(&mut self, output: &mut Output<'_, Self::Part>) {
        let Self { mut records, bytes } = std::mem::take(self);
        records.shrink_to_fit();
        let packed = lz4_flex::compress_prepend_size(&bytes).into();
        output.part = Some(Block { file: output.input.name.clone(), records, packed });
    }
}
